local x, y, dx, dy, r, g, b, bright = 10, 10, 3, 2, 0, 0, 0, 0
for _ = 1, 5000000 do
  x, y = x + dx, y + dy
  if x < 0 or x > 1919 then dx = -dx end
  if y < 0 or y > 1079 then dy = -dy end
  r, g, b = r + 9, g + 5, b + 1
  if r > 255 then r = 255 end
  if g > 255 then g = 255 end
  if b > 255 then b = 255 end
  r, g = r - (x < 0 and 0 or x % 16), g - 4
  if r < 0 then r = 0 end
  if g < 0 then g = 0 end
  if r > 200 then bright = bright + 1 end
end
print(("[%d,%d] [%d,%d,%d] %d"):format(x, y, r, g, b, bright))
