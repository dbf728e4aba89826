local parts = {}
for i = 1, 300000 do parts[i] = "item" .. i % 50000 .. "x" end
local text = table.concat(parts, " ")
local total, sub, find, upper = 0, string.sub, string.find, string.upper
local words = {}
for word in text:gmatch("[^ ]+") do words[#words + 1] = word end
for i = 1, #words do
  if find(words[i], "77", 1, true) then total = total + #upper(words[i]) end
end
for i = 1, #text do
  if sub(text, i, i) == "7" then total = total + 1 end
end
print(total .. " " .. #(text:gsub("item", "it")))
