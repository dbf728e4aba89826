local function move(mob)
  mob.x = mob.x + mob.dx
  mob.y = mob.y + mob.dy
  if mob.x < 0 or mob.x > 1919 then mob.dx = -mob.dx end
  if mob.y < 0 or mob.y > 1079 then mob.dy = -mob.dy end
  mob.life = mob.life - 1
end
local mobs, total = {}, 0
for i = 0, 4999 do
  mobs[i + 1] = {name = "orc", x = i % 1920, y = i % 1080, dx = i % 7 - 3, dy = i % 5 - 2, life = i % 20 + 1}
end
for _ = 1, 800 do
  for i = 0, 4999 do
    local mob = mobs[i + 1]
    move(mob)
    if mob.life == 0 then
      mobs[i + 1] = {name = "rat", x = mob.x, y = mob.y, dx = mob.dy, dy = mob.dx, life = i % 20 + 1}
    end
  end
end
for i = 1, #mobs do total = total + mobs[i].x + mobs[i].y + mobs[i].life + #mobs[i].name end
print(total)
