local words, counts, seed, total = {}, {}, 1, 0
for i = 0, 19999 do words[i + 1] = "word" .. i * 7919 % 100003 end
for _ = 1, 2000000 do
  seed = seed * 16807 % 2147483647
  local word = words[seed % 20000 + 1]
  counts[word] = (counts[word] or 0) + 1
end
for word, count in pairs(counts) do total = total + count * #word end

local recent, kept = {}, 0
for i = 1, 2000000 do
  local id = i * 48271 % 1000003
  recent[id] = (recent[id] or 0) + i
  if i > 50000 then recent[(i - 50000) * 48271 % 1000003] = nil end
end
for _, when in pairs(recent) do total, kept = total + when % 7, kept + 1 end

-- A place is one number, which is Lua's fastest way where the places have no known bounds.
local visits, places, x, y = {}, 0, 0, 0
for _ = 1, 2000000 do
  seed = seed * 16807 % 2147483647
  x, y = (x + seed % 7) % 300, (y + seed % 5) % 300
  local at = x * 100003 + y
  visits[at] = (visits[at] or 0) + 1
end
for _ in pairs(visits) do places = places + 1 end
print(total .. " " .. kept .. " " .. places .. " " .. visits[x * 100003 + y])
