local composite, primes, xs = {}, {}, {}
for i = 1, 3000000 do composite[i] = 0 end
for i = 2, 2999999 do
  if composite[i] == 0 then
    primes[#primes + 1] = i
    for j = i * i, 2999999, i do composite[j] = 1 end
  end
end
for i = 0, 4999 do
  local value, j = primes[i * 40 + 1] * 7919 % 10007, i + 1
  xs[j] = value
  while j > 1 and xs[j - 1] > value do
    xs[j] = xs[j - 1]
    j = j - 1
  end
  xs[j] = value
end
local total = 0
for i = 1, #primes do total = total + primes[i] end
print(total .. " " .. xs[2501])
