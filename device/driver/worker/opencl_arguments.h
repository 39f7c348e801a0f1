#pragma once

#include <array>

#include "device/driver/worker/opencl_api.h"

namespace clptx::driver::worker {

/// Sets the arguments of one launch, and owns the sub-buffers, images and samplers that they need.
class OpenClArguments {
 public:
  OpenClArguments(cl_context context, cl_command_queue queue, cl_kernel kernel)
      : context_(context), queue_(queue), kernel_(kernel) {}

  /// Sets the next one. `buffer` is the one that it names, if any.
  void add(const KernelArgument& argument, cl_mem buffer);

  /// Once the kernel has finished, copies each image back into its buffer.
  void keep_images() const;

 private:
  struct Image {
    cl_mem image;
    cl_mem buffer;
    std::size_t offset;
    std::array<std::size_t, 3> region;
  };

  cl_mem part_of(cl_mem buffer, std::size_t offset);
  cl_mem image_of(cl_mem buffer, const KernelArgument& argument);

  cl_context context_;
  cl_command_queue queue_;
  cl_kernel kernel_;
  cl_uint next_ = 0;
  std::vector<std::shared_ptr<void>> owned_;
  std::vector<Image> images_;
};

}  // namespace clptx::driver::worker
