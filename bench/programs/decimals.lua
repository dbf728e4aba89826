local prices, takings, average, large = {}, 0.0, 0.0, 0
for i = 0, 99999 do prices[i + 1] = (i * 37 % 9999 + 1) / 100.0 end
for round = 1, 60 do
  local units = round % 5 + 1
  for i = 1, #prices do
    local line = prices[i] * units
    if line > 100 then
      line = line - line * 0.05
      large = large + 1
    end
    line = line * 1.21
    takings = takings + line
    average = average + (line - average) / 64
  end
end
print(large .. " " .. math.floor(takings / 1000) .. " " .. math.floor(average))
