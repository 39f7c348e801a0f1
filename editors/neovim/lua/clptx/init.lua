-- The commands, and the search for clptx's files. The server does the work.

local M = {}

---@type string
local plugin_folder = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h:h:h')

---The program that vim.g.clptx_path names; else the one installed or built beside this plugin; else the one on PATH.
---@return string?
function M.program()
  local candidates = vim.g.clptx_path and { vim.fs.normalize(vim.g.clptx_path) }
    or { plugin_folder .. '/../../../bin/clptx', plugin_folder .. '/../../build/bin/clptx', 'clptx' }
  local found = vim.iter(candidates):find(function(path)
    return vim.fn.executable(path) == 1
  end)
  return found and vim.uv.fs_realpath(vim.fn.exepath(found))
end

---Loads the tree-sitter parser that comes with the program.
---@param language string
---@return boolean
function M.load_parser(language)
  local program = M.program()
  local path = program and ('%s/share/clptx/neovim/parser/%s.so'):format(vim.fn.fnamemodify(program, ':h:h'), language)
  return vim.treesitter.language.add(language, { path = path and vim.uv.fs_stat(path) and path or nil }) == true
end

---@param language string
function M.set_up_buffer(language)
  vim.bo.commentstring = '// %s'
  vim.bo.comments = 's1:/*,mb:*,ex:*/,://'
  vim.bo.cindent = language == 'opencl'
  vim.b.undo_ftplugin = (vim.b.undo_ftplugin and vim.b.undo_ftplugin .. ' | ' or '')
    .. 'setlocal commentstring< comments< cindent< | call v:lua.vim.treesitter.stop()'
  if M.load_parser(language) then
    vim.treesitter.start(0, language)
  end
end

---@return vim.lsp.Client?
local function find_client()
  local client = vim.lsp.get_clients({ name = 'clptx', bufnr = 0 })[1] or vim.lsp.get_clients({ name = 'clptx' })[1]
  if not client then
    vim.notify('clptx is not running. Open an OpenCL C or PTX file, or run :checkhealth clptx', vim.log.levels.ERROR)
  end
  return client
end

---@param command string
---@param argument table what the user gave, to which the cursor's place is added
---@param on_result? fun(result: any, client: vim.lsp.Client)
---@param selected? boolean the place is the last visual selection
local function execute(command, argument, on_result, selected)
  local client = find_client()
  if not client then
    return
  end
  if vim.lsp.buf_is_attached(0, client.id) then
    local util, encoding = vim.lsp.util, client.offset_encoding
    local place = selected and util.make_given_range_params(nil, nil, 0, encoding) or util.make_range_params(0, encoding)
    argument.uri, argument.range = place.textDocument.uri, place.range
  end
  client:request('workspace/executeCommand', { command = command, arguments = { argument } }, function(fault, result)
    if fault then
      vim.notify('clptx: ' .. fault.message, vim.log.levels.ERROR)
    elseif on_result then
      on_result(result, client)
    end
  end, 0)
end

---@param given { fargs: string[], range: integer, line1: integer, line2: integer }
function M.evaluate(given)
  local expression = given.fargs[1]
  local selected = given.range > 0 and vim.fn.visualmode() == 'v' and vim.fn.line("'<") == given.line1
  if not expression and not selected then
    expression = table.concat(vim.api.nvim_buf_get_lines(0, given.line1 - 1, given.line2, true), '\n')
  end
  execute('clptx.evaluate', { expression = expression }, nil, selected)
end

---Opens a window on text that cannot be edited, which "q" closes.
---@param text string
---@return integer buffer
local function show(text)
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, vim.split(text, '\n'))
  vim.api.nvim_open_win(buffer, true, { split = 'above' })
  vim.bo.modifiable, vim.bo.bufhidden = false, 'wipe'
  vim.keymap.set('n', 'q', '<Cmd>close<CR>', { buffer = buffer })
  return buffer
end

---@type string?
local last_report

---@param name string?
function M.verify(name)
  execute('clptx.verify', { name = name, quiet = true }, function(result)
    last_report = result.text
    local failed = vim.iter(result.results):any(function(one)
      return one.verdict == 'fail'
    end)
    vim.notify(result.message .. ' :ClptxReport shows the whole report.', vim.log.levels[failed and 'WARN' or 'INFO'])
  end)
end

function M.show_report()
  if last_report then
    show(last_report)
  else
    vim.notify('clptx: there is no report yet; run :ClptxVerify', vim.log.levels.WARN)
  end
end

---The name that the longest link under the cursor leads to.
---@param links table<string, string>
---@return string?
local function link_at_cursor(links)
  local line, column, best = vim.api.nvim_get_current_line(), vim.fn.col('.'), ''
  for text in pairs(links) do
    local start = line:find(text, math.max(column - #text + 1, 1), true)
    best = start and start <= column and #text > #best and text or best
  end
  return links[best]
end

---@param name string?
function M.open_page(name)
  execute('clptx.page', { name = name }, function(page)
    if not page then
      vim.notify('clptx: the cursor is on no builtin or instruction; give a name', vim.log.levels.WARN)
      return
    end
    local buffer = show(page.markdown)
    vim.bo.filetype = 'markdown'
    M.load_parser('opencl')
    M.load_parser('ptx')
    pcall(vim.treesitter.start, buffer, 'markdown')
    vim.keymap.set('n', '<CR>', function()
      local target = link_at_cursor(page.links)
      if target then
        M.open_page(target)
      end
    end, { buffer = buffer })
  end)
end

function M.choose_device()
  execute('clptx.devices', vim.empty_dict(), function(devices)
    vim.ui.select(devices, {
      prompt = 'The device to evaluate and verify on',
      format_item = function(device)
        return ('%s (%s%s, %s)'):format(device.name, device.current and 'current, ' or '', device.kind, device.platform)
      end,
    }, function(device)
      if not device then
        return
      end
      local settings = { clptx = { device = tostring(device.index) } }
      vim.lsp.config('clptx', { settings = settings })
      for _, client in ipairs(vim.lsp.get_clients({ name = 'clptx' })) do
        client.settings = vim.tbl_deep_extend('force', client.settings, settings)
        client:notify('workspace/didChangeConfiguration', { settings = client.settings })
      end
    end)
  end)
end

---@param name string?
function M.choose_configuration(name)
  local uri = vim.uri_from_bufnr(0)
  execute('clptx.configuration', { name = name }, function(found, client)
    if name or #found.names < 2 then
      vim.notify(#found.names < 2 and 'clptx: this file has one configuration' or 'clptx: showing ' .. found.shown)
      return
    end
    vim.ui.select(found.names, {
      prompt = 'The configuration to show',
      format_item = function(item)
        return item == found.shown and item .. ' (shown)' or item
      end,
    }, function(choice)
      if choice then
        client:exec_cmd({ title = choice, command = 'clptx.configuration', arguments = { { uri = uri, name = choice } } })
      end
    end)
  end)
end

function M.cancel()
  for _, client in ipairs(vim.lsp.get_clients({ name = 'clptx' })) do
    for id, request in pairs(client.requests) do
      if request.method == 'workspace/executeCommand' then
        client:cancel_request(id)
      end
    end
  end
end

function M.restart()
  for _, client in ipairs(vim.lsp.get_clients({ name = 'clptx' })) do
    local buffers = vim.tbl_keys(client.attached_buffers)
    client:stop()
    vim.wait(3000, function()
      return vim.lsp.get_client_by_id(client.id) == nil
    end)
    for _, buffer in ipairs(buffers) do
      vim.lsp.start(client.config, { bufnr = buffer })
    end
  end
end

return M
