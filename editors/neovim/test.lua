-- Edits a file in headless Neovim, set up by lastone.lua, and looks at what the editor shows.

local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

local function await(what, read, expected)
  if not vim.wait(30000, function() return vim.deep_equal(read(), expected) end, 10) then
    error(("%s: expected %s, found %s"):format(what, vim.inspect(expected), vim.inspect(read())))
  end
end

local function marked()
  return vim.tbl_map(function(found)
    return vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]
  end, vim.diagnostic.get(0))
end

local function hints()
  return vim.tbl_map(function(hint) return hint.inlay_hint.label end, vim.lsp.inlay_hint.get({ bufnr = 0 }))
end

local function go_to(row, text)
  vim.api.nvim_win_set_cursor(0, { row, lines()[row]:find(text, 1, true) - 1 })
end

local function request(method)
  local params = vim.lsp.util.make_position_params(0, "utf-16")
  return assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 30000))[1].result
end

local path = vim.fn.tempname() .. " 火柴.pzl"
vim.fn.writefile({
  "\u{feff}let  根数 = 13\r",
  'title "😀 {根数}"; fibonacci 根数; expect winner == first\r',
  "ask grundy == 0\r",
}, path)
vim.cmd.edit(vim.fn.fnameescape(path))

await("the false claim", marked, { "winner == first" })
await("the answer", hints, { "= true" })

go_to(2, "winner")
vim.lsp.buf.code_action({ apply = true })
await("the quick fix", hints, { "✓", "= true" })
await("no more marks", marked, {})

go_to(2, "fibonacci")
assert(request("hover").contents.value:find("second player", 1, true), "hover explains the game")
await("the outline", function() return request("documentSymbol")[1].name end, "根数")
await("the colour", function() return (vim.lsp.semantic_tokens.get_at_pos(0, 0, 0)[1] or {}).type end, "keyword")

go_to(2, "根数;")
vim.lsp.buf.definition()
await("the definition", function() return vim.api.nvim_win_get_cursor(0) end, { 1, 5 })

vim.lsp.buf.rename("n")
await("the new name", function() return lines()[2] end, 'title "😀 {n}"; fibonacci n; expect winner == second')

vim.lsp.buf.format({ timeout_ms = 30000 })
await("the layout", function() return lines()[1] end, "let n = 13")

vim.api.nvim_buf_set_lines(0, -1, -1, true, { "ask (tur " })
await("the half-typed line", marked, { "(" })
vim.api.nvim_win_set_cursor(0, { #lines(), 8 })
await("the completion", function() return request("completion")[1].label end, "turns")

print("editors: Neovim showed everything expected\n")
