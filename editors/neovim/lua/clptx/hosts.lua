-- Files of other languages, in which clptx serves only the kernels and the PTX and leaves the rest to their own server.

local M = {}

local filetypes = { c = true, cpp = true, python = true, rust = true }
-- They need only keep the server away from most files. It decides what is code.
local signs = [[\v\C<(__)?kernel\_s+(void|__attr)|<__(kernel|global|local|constant)>|get_(global|local|group)_id]]
  .. [[|asm(_elementwise|__)?>.{,20}\(|InlineAsm|\.entry |//CL//|clptx-language|OPENCL EXTENSION]]
local namespace = vim.api.nvim_create_namespace('clptx')
local groups = {
  comment = 'Comment',
  constant = 'Constant',
  ['function'] = 'Function',
  keyword = 'Keyword',
  text = '@variable',
  type = 'Type',
}

-- An editor takes these from one server only.
local whole_file_methods = {
  ['textDocument/documentSymbol'] = true,
  ['textDocument/foldingRange'] = true,
  ['textDocument/formatting'] = true,
  ['textDocument/inlayHint'] = true,
  ['textDocument/rangeFormatting'] = true,
  ['textDocument/semanticTokens/full'] = true,
}

---@param buffer integer
---@return boolean
function M.wants_server(buffer)
  if vim.bo[buffer].filetype == 'toml' then
    return vim.fs.basename(vim.api.nvim_buf_get_name(buffer)) == 'clptx.toml'
  end
  if not filetypes[vim.bo[buffer].filetype] then
    return true
  end
  local name = vim.api.nvim_buf_get_name(buffer)
  local beside_kernels = name:find('%.h$') and #vim.fn.globpath(vim.fn.escape(vim.fs.dirname(name), ','), '*.cl', true, true) > 0
  return beside_kernels or vim.api.nvim_buf_call(buffer, function()
    return vim.fn.search(signs, 'cnw') > 0
  end)
end

---Keeps Neovim from asking clptx for what it has only in OpenCL C and PTX files.
---@param client vim.lsp.Client
function M.limit(client)
  local supports_method = client.supports_method
  client.supports_method = function(self, method, buffer)
    local filetype = whole_file_methods[method] and vim.bo[type(buffer) == 'number' and buffer or 0].filetype
    local is_ours = filetype == 'opencl' or (filetype == 'ptx' and not method:find('ormatting'))
    return (not filetype or is_ours) and supports_method(self, method, buffer)
  end
end

---@param client vim.lsp.Client
---@param buffer integer
local function highlight(client, buffer)
  local tick = vim.b[buffer].changedtick
  local params = { textDocument = vim.lsp.util.make_text_document_params(buffer) }
  client:request('clptx/highlights', params, function(_, result)
    if not result or not vim.api.nvim_buf_is_loaded(buffer) or vim.b[buffer].changedtick ~= tick then
      return
    end
    vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
    local lines = vim.api.nvim_buf_get_lines(buffer, 0, -1, true)
    local function column(position)
      return vim.str_byteindex(lines[position.line + 1], client.offset_encoding, position.character, false)
    end
    for kind, group in pairs(groups) do
      local name = 'clptx' .. kind:gsub('^.', string.upper)
      vim.api.nvim_set_hl(0, name, { link = group, default = true })
      for _, range in ipairs(result.ranges[kind] or {}) do
        vim.api.nvim_buf_set_extmark(buffer, namespace, range.start.line, column(range.start), {
          end_col = column(range['end']),
          hl_group = name,
          priority = vim.hl.priorities.semantic_tokens + 5,
        })
      end
    end
  end, buffer)
end

---@param client vim.lsp.Client
---@param buffer integer
function M.on_attach(client, buffer)
  -- Neovim sets 'formatexpr' by what the server offers for the current buffer, which may be another.
  local expression = 'v:lua.vim.lsp.formatexpr()'
  local can_format = #vim.lsp.get_clients({ bufnr = buffer, method = 'textDocument/rangeFormatting' }) > 0
  if vim.bo[buffer].formatexpr == (can_format and '' or expression) then
    vim.bo[buffer].formatexpr = can_format and expression or ''
  end
  if not filetypes[vim.bo[buffer].filetype] and vim.bo[buffer].filetype ~= 'cuda' then
    return
  end
  local edits = 0
  local function after_edit()
    edits = edits + 1
    local this_edit = edits
    vim.defer_fn(function()
      if this_edit == edits and vim.lsp.buf_is_attached(buffer, client.id) then
        highlight(client, buffer)
      end
    end, 100)
    return client:is_stopped()
  end
  vim.api.nvim_buf_attach(buffer, false, { on_lines = after_edit, on_reload = after_edit })
  after_edit()
end

---@param buffer integer
function M.on_detach(buffer)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
end

---Attaches to a buffer that has got its first kernel since it was opened.
---@param buffer integer
function M.look_again(buffer)
  local is_enabled = vim.lsp.is_enabled and vim.lsp.is_enabled('clptx')
  if not is_enabled or not filetypes[vim.bo[buffer].filetype] or vim.bo[buffer].buftype ~= '' then
    return
  end
  if #vim.lsp.get_clients({ name = 'clptx', bufnr = buffer }) == 0 and M.wants_server(buffer) then
    local config = vim.deepcopy(vim.lsp.config.clptx)
    config.root_dir = vim.fs.root(buffer, config.root_markers)
    vim.lsp.start(config, { bufnr = buffer })
  end
end

return M
