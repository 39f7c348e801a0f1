(string) @literal
(interpolation) @interpolation
(comment) @comment
(expression_statement (string) @prose)
(if_statement) @conditional
(conditional_expression) @conditional

(concatenated_string) @join
(parenthesized_expression) @join
(binary_operator operator: "+") @join
(assignment left: (identifier) @name right: (_) @bound)
(augmented_assignment left: (identifier) @name right: (_) @bound)

(binary_operator left: (_) @value operator: "%") @percent

((call function: (attribute object: (_) @value attribute: (identifier) @_method)) @braces
  (#any-of? @_method "format" "format_map"))

((call function: (attribute object: (_) @value attribute: (identifier) @_method)) @same
  (#any-of? @_method "strip" "lstrip" "rstrip" "replace" "encode"))

((call function: (attribute attribute: (identifier) @_method) arguments: (argument_list . (string) @replaced))
  (#any-of? @_method "replace"))

; Triton and Pallas
((call function: [(identifier) @_function (attribute attribute: (identifier) @_function)]
       arguments: (argument_list) @llvm_asm)
  (#any-of? @_function "inline_asm_elementwise" "elementwise_inline_asm")
  (#set! template "0 asm")
  (#set! constraints "1 constraints"))

; MLIR's LLVM dialect, as CuTe's DSL uses it
((call function: [(identifier) @_function (attribute attribute: (identifier) @_function)]
       arguments: (argument_list) @llvm_asm)
  (#any-of? @_function "inline_asm" "InlineAsmOp")
  (#set! template "2 asm_string")
  (#set! constraints "3 constraints"))

; llvmlite
((call function: [(identifier) @_function (attribute attribute: (identifier) @_function)]
       arguments: (argument_list) @llvm_asm)
  (#any-of? @_function "InlineAsm" "asm")
  (#set! template "1 asm")
  (#set! constraints "2 constraint"))
