# Both hooks run the clptx that is on the PATH. docs/ci.md shows how to use them.
- id: clptx
  name: clptx
  description: Check OpenCL C and PTX, in their own files and in CUDA, C, C++, Python and Rust
  entry: clptx lint --force-exclude --discover
  language: system
  files: (?i)\.(cl|clh|ocl|opencl|clcpp|ptx|cuh?|c|h|[ch]pp|[ch]xx|[ch]\+\+|cc|hh|[it]pp|in[cl]|pyw?|rs)$
  require_serial: true
- id: clptx-fix
  name: clptx --fix
  description: Apply clptx's safe fixes, and report what is left
  entry: clptx lint --force-exclude --discover --fix
  language: system
  files: (?i)\.(cl|clh|ocl|opencl|clcpp|ptx|cuh?|c|h|[ch]pp|[ch]xx|[ch]\+\+|cc|hh|[it]pp|in[cl]|pyw?|rs)$
  require_serial: true
