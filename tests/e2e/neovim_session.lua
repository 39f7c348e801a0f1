-- Does in Neovim what a user would, and prints what they would see as JSON. $SAMPLE is a Sample of editing.py.

local sample = vim.json.decode(vim.env.SAMPLE)
local seen = { messages = {} }

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), 'timed out waiting for ' .. what)
end

local function shown_text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), '\n')
end

local function hover()
  vim.lsp.buf.hover()
  await('hover', function()
    return vim.b.lsp_floating_preview ~= nil
  end)
  local window = vim.b.lsp_floating_preview
  local text = shown_text(vim.api.nvim_win_get_buf(window))
  vim.api.nvim_win_close(window, true)
  return text
end

local function after_command(command)
  local count = #seen.messages
  vim.cmd(command)
  await(command, function()
    return #seen.messages > count
  end)
  return seen.messages[#seen.messages]
end

local function edit()
  local client = vim.lsp.get_clients({ name = 'clptx', bufnr = 0 })[1]
  local row, column = unpack(vim.fn.searchpos('^\\s*\\(asm("\\)\\?\\zs\\V' .. sample.right))
  -- With no screen to draw, nothing else makes the highlighter parse.
  local highlighter = vim.treesitter.highlighter.active[vim.api.nvim_get_current_buf()]
  if highlighter then
    highlighter.tree:parse(true)
  end
  seen.captures = vim.tbl_map(function(capture)
    return capture.capture
  end, vim.treesitter.get_captures_at_pos(0, row - 1, column))
  seen.hover = hover()

  vim.api.nvim_win_set_cursor(0, { row, column - 1 + #sample.prefix })
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  seen.completions = vim.tbl_map(function(item)
    return item.label
  end, client:request_sync('textDocument/completion', params, 60000, 0).result.items)

  vim.api.nvim_buf_set_text(0, row - 1, column - 1, row - 1, column - 1 + #sample.right, { sample.wrong })
  local errors = { severity = vim.diagnostic.severity.ERROR }
  await('a diagnostic', function()
    return #vim.diagnostic.get(0, errors) > 0
  end)
  local diagnostic = vim.diagnostic.get(0, errors)[1]
  seen.diagnostic = diagnostic.message
  vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
  vim.lsp.buf.code_action({ apply = true, context = { only = { 'quickfix' } } })
  await('the fix', function()
    return #vim.diagnostic.get(0, errors) == 0
  end)
  seen.text = shown_text(0)
end

local function use_commands()
  vim.cmd('ClptxDevice')
  await('a device', function()
    return vim.lsp.config.clptx.settings ~= nil
  end)
  seen.evaluation = after_command('ClptxEval convert_int_rtn(-1.5f)')
  local first = vim.lsp.get_clients({ name = 'clptx' })[1].id
  vim.cmd('ClptxRestart')
  await('the restart', function()
    local client = vim.lsp.get_clients({ name = 'clptx', bufnr = 0 })[1]
    return client ~= nil and client.id ~= first
  end)
  vim.cmd('ClptxPage')
  await('the page', function()
    return vim.bo.filetype == 'markdown'
  end)
  seen.page = shown_text(0)
  vim.fn.search('^## See also')
  vim.fn.search('rounding-modes')
  vim.cmd('normal \r')
  await('the linked page', function()
    return shown_text(0):find('^# Rounding modes') ~= nil
  end)
  vim.cmd('help :ClptxEval')
  seen.help = vim.api.nvim_get_current_line()
  vim.cmd('checkhealth clptx')
  await('the health report', function()
    return shown_text(0):find('doctor') ~= nil
  end)
  seen.health = shown_text(0)
end

vim.notify = function(message)
  table.insert(seen.messages, message)
end
-- Neovim 0.11 shows a server's messages with this.
vim.api.nvim_echo = function(chunks)
  table.insert(seen.messages, chunks[1][1])
end
vim.ui.select = function(items, _, choose)
  choose(items[1], 1)
end

local finished, fault = pcall(function()
  vim.cmd.edit(sample.example)
  seen.filetype = vim.bo.filetype
  await('the server', function()
    return #vim.lsp.get_clients({ name = 'clptx', bufnr = 0 }) > 0
  end)
  edit()
  if seen.filetype == 'opencl' then
    use_commands()
  end
end)
seen.fault = not finished and fault or nil
io.stdout:write(vim.json.encode(seen))
vim.cmd('qall!')
