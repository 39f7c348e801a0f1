[(string_literal) (raw_string_literal)] @literal
[(line_comment) (block_comment)] @comment
(attribute value: (_) @prose)
[(if_expression) (match_expression)] @conditional

((call_expression function: (field_expression field: (field_identifier) @_method)
                  arguments: (arguments . (string_literal) @replaced))
  (#any-of? @_method "replace"))

; The arguments of a macro are only tokens, so these match a name and the brackets after it. That holds inside the
; arguments of another macro too.
(([(identifier) @_macro (scoped_identifier name: (identifier) @_macro)] . (token_tree) @join)
  (#any-of? @_macro "concat"))

(([(identifier) @_macro (scoped_identifier name: (identifier) @_macro)]
  . (token_tree [(string_literal) (raw_string_literal)] @value) @braces)
  (#any-of? @_macro "format" "format_args" "formatdoc" "write" "writeln" "writedoc"))

(([(identifier) @_macro (scoped_identifier name: (identifier) @_macro)] . (token_tree) @rust_asm)
  (#any-of? @_macro "asm"))
