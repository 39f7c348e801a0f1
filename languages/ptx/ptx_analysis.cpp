#include "languages/ptx/ptx_analysis.h"

#include "languages/opencl/analysis/parse_cache.h"

namespace clptx::lang::ptx {

opencl::Analysis analyse_ptx(const opencl::AnalysisRequest& request) {
  const std::string& text = request.source.text;
  return {
      .program = opencl::unparsed_program(request.source),
      .findings = request.parse_cache ? request.parse_cache->of_ptx().update(text) : ptx::read_module(text).findings};
}

}  // namespace clptx::lang::ptx
