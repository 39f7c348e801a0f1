#pragma once

#include "device/run/evaluation.h"

namespace clptx::run {

/// Turns a request's `document` into part of its configuration. A file that is being edited may not build, so this
/// keeps only the function bodies that the text can reach, and nothing if the text uses none of the file's names.
EvaluationRequest with_document_included(const EvaluationRequest& request);

}  // namespace clptx::run
