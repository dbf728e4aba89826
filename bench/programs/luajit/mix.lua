local size, seed, distance, queue_x, queue_y, log, max = 700, 1, {}, {}, {}, {}, math.max
local function next_random()
  -- By halves of 1103515245, since the whole product is too large for a double.
  seed = (seed * 16838 % 32768 * 65536 + seed * 20077 + 12345) % 2147483648
  return math.floor(seed / 65536)
end
local function visit(x, y, steps)
  if x < 0 or y < 0 or x >= size or y >= size then return end
  local cell = y * size + x
  if distance[cell + 1] ~= 0 then return end
  distance[cell + 1] = steps
  local last = #queue_x + 1
  queue_x[last], queue_y[last] = x, y
  if cell % 50 == 0 then log[#log + 1] = "cell " .. cell .. " at " .. steps end
end

for i = 1, size * size do distance[i] = next_random() % 5 == 0 and -1 or 0 end
distance[1] = 0
visit(0, 0, 1)
local farthest, i = 0, 1
while queue_x[i] do
  local x, y = queue_x[i], queue_y[i]
  local steps = distance[y * size + x + 1] + 1
  farthest = max(farthest, steps)
  visit(x + 1, y, steps)
  visit(x - 1, y, steps)
  visit(x, y + 1, steps)
  visit(x, y - 1, steps)
  i = i + 1
end
print(#queue_x .. " " .. farthest .. " " .. #table.concat(log, ","))
