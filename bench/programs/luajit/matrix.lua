local bit = require("bit")
local band, bxor, lshift = bit.band, bit.bxor, bit.lshift
local n, hash, a, b = 220, 0, {}, {}
for i = 0, n * n - 1 do a[i], b[i] = i % 17, i % 23 end
for row = 0, n - 1 do
  for column = 0, n - 1 do
    local sum = 0
    for k = 0, n - 1 do sum = sum + a[row * n + k] * b[k * n + column] end
    hash = band(bxor(lshift(hash, 3), sum) + row, 1048575)
  end
end
print(hash)
