-- Opens each of the files in $FILES as a user would, and prints what they would see in it as JSON.

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), 'timed out waiting for ' .. what)
end

local errors = { severity = vim.diagnostic.severity.ERROR }

local function clients()
  return vim.lsp.get_clients({ name = 'clptx', bufnr = 0 })
end

local function look_at(name)
  vim.cmd.edit(name)
  if vim.fn.search('convert_int_rtn', 'c') == 0 then
    vim.wait(300)
    local was_attached = #clients() > 0
    vim.fn.append('$', 'later = "kernel void k() {}"')
    vim.cmd('silent write')
    await('the server', function()
      return #clients() > 0
    end)
    return { was_attached = was_attached }
  end
  await('a diagnostic', function()
    return #vim.diagnostic.get(0, errors) > 0
  end)
  local diagnostic = vim.diagnostic.get(0, errors)[1]
  await('colours', function()
    return vim.bo.filetype == 'opencl' or vim.iter(vim.inspect_pos().extmarks):any(function(mark)
      return mark.opts.hl_group == 'clptxFunction'
    end)
  end)
  vim.lsp.buf.hover()
  await('hover', function()
    return vim.b.lsp_floating_preview ~= nil
  end)
  local hover = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, -1, true)
  vim.api.nvim_win_close(vim.b.lsp_floating_preview, true)
  return {
    marked = vim.api.nvim_buf_get_text(0, diagnostic.lnum, diagnostic.col, diagnostic.end_lnum, diagnostic.end_col, {})[1],
    hover = table.concat(hover, '\n'),
    formats = #vim.lsp.get_clients({ bufnr = 0, method = 'textDocument/formatting' }) > 0,
  }
end

local function wrap_first_line(name)
  vim.cmd.edit(name)
  await('the server', function()
    return #clients() > 0
  end)
  vim.bo.textwidth = 20
  vim.cmd('normal! gggqq')
  return { first_line = vim.fn.getline(1) }
end

local seen = {}
local finished, fault = pcall(function()
  for _, name in ipairs(vim.json.decode(vim.env.FILES)) do
    seen[name] = (name:find('^wrap') and wrap_first_line or look_at)(name)
  end
end)
seen.fault = not finished and fault or nil
io.stdout:write(vim.json.encode(seen))
vim.cmd('qall!')
