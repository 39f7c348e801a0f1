if vim.g.loaded_clptx then
  return
end
vim.g.loaded_clptx = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('clptx needs Neovim 0.11 or later', vim.log.levels.WARN)
  return
end

---Common Lisp uses .cl too, and begins with a form or a Lisp comment.
---@param buffer integer?
---@return string
local function opencl_or_lisp(_, buffer)
  local start = buffer and buffer >= 0 and table.concat(vim.api.nvim_buf_get_lines(buffer, 0, 50, false)) or ''
  return (start:find('^%s*[(;]') or start:find('^%s*#|')) and 'lisp' or 'opencl'
end

vim.filetype.add({
  extension = { cl = opencl_or_lisp, clh = 'opencl', ocl = 'opencl', opencl = 'opencl', clcpp = 'opencl', ptx = 'ptx' },
})

local group = vim.api.nvim_create_augroup('clptx', {})
vim.api.nvim_create_autocmd({ 'LspAttach', 'LspDetach' }, {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'clptx' and event.event == 'LspAttach' then
      require('clptx.hosts').on_attach(client, event.buf)
    elseif client and client.name == 'clptx' then
      require('clptx.hosts').on_detach(event.buf)
    end
  end,
})
vim.api.nvim_create_autocmd({ 'InsertLeave', 'BufWritePost' }, {
  group = group,
  callback = function(event)
    require('clptx.hosts').look_again(event.buf)
  end,
})

local command = vim.api.nvim_create_user_command
command('ClptxEval', function(given)
  require('clptx').evaluate(given)
end, { nargs = '?', range = true, desc = 'Run the selection or an expression on the device' })
command('ClptxVerify', function(given)
  require('clptx').verify(given.fargs[1])
end, { nargs = '?', desc = 'Check a builtin or instruction on the device' })
command('ClptxReport', function()
  require('clptx').show_report()
end, { desc = 'Show the report of the last :ClptxVerify' })
command('ClptxPage', function(given)
  require('clptx').open_page(given.fargs[1])
end, { nargs = '?', desc = 'Open the full page on a name' })
command('ClptxDevice', function()
  require('clptx').choose_device()
end, { desc = 'Choose the device' })
command('ClptxConfiguration', function(given)
  require('clptx').choose_configuration(given.fargs[1])
end, { nargs = '?', desc = 'Choose the configuration to show' })
command('ClptxCancel', function()
  require('clptx').cancel()
end, { desc = 'Stop what is running on the device' })
command('ClptxRestart', function()
  require('clptx').restart()
end, { desc = 'Restart the server' })

if vim.g.clptx_enable ~= false then
  vim.lsp.enable('clptx')
end
