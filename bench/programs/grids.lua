local size, grid, alive = 300, {}, 0
for y = 0, size + 1 do
  local row = {}
  for x = 0, size + 1 do row[x + 1] = (x * x + y * 31 + x * y) % 7 < 3 and 1 or 0 end
  grid[y + 1] = row
end
for _ = 1, 30 do
  local next = {grid[1]}
  for y = 2, size + 1 do
    local row = {0}
    for x = 2, size + 1 do
      local near = grid[y - 1][x - 1] + grid[y - 1][x] + grid[y - 1][x + 1] + grid[y][x - 1] + grid[y][x + 1] +
        grid[y + 1][x - 1] + grid[y + 1][x] + grid[y + 1][x + 1]
      if near == 3 or (near == 2 and grid[y][x] == 1) then row[x] = 1 else row[x] = 0 end
    end
    row[size + 2] = 0
    next[y] = row
  end
  next[size + 2] = grid[size + 2]
  grid = next
end
for y = 1, #grid do
  for x = 1, #grid[y] do alive = alive + grid[y][x] end
end
print(alive)
