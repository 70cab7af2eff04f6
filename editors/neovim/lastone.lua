vim.filetype.add({ extension = { pzl = "lastone" } })
vim.lsp.config("lastone", { cmd = { "lastone", "lsp" }, filetypes = { "lastone" } })
vim.lsp.enable("lastone")
vim.lsp.inlay_hint.enable()
