---@type vim.lsp.Config
return {
  cmd = { require('clptx').program() or 'clptx', 'lsp' },
  filetypes = { 'opencl', 'ptx', 'cuda', 'c', 'cpp', 'python', 'rust', 'toml' },
  root_dir = function(buffer, start)
    if require('clptx.hosts').wants_server(buffer) then
      start(vim.fs.root(buffer, vim.lsp.config.clptx.root_markers))
    end
  end,
  on_init = require('clptx.hosts').limit,
  root_markers = { 'clptx.toml', 'compile_commands.json', 'compile_flags.txt', '.git' },
}
