local function fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end
local function gcd(a, b)
  if b == 0 then return a end
  return gcd(b, a % b)
end
local total = fib(33)
for i = 1, 500000 do total = total + gcd(i, 360360) end
print(total)
