#include "device/driver/worker/opencl_arguments.h"

namespace clptx::driver::worker {
namespace {

constexpr std::array<std::size_t, 3> kImageOrigin{};

}  // namespace

void OpenClArguments::add(const KernelArgument& argument, cl_mem buffer) {
  const auto set = [&](std::size_t size, const void* value) { OPENCL(clSetKernelArg)(kernel_, next_++, size, value); };
  switch (argument.kind) {
    case KernelArgument::Kind::value:
      set(argument.bytes.size(), argument.bytes.data());
      break;
    case KernelArgument::Kind::local:
      set(argument.local_bytes, nullptr);
      break;
    case KernelArgument::Kind::buffer:
    case KernelArgument::Kind::image: {
      cl_mem memory =
          argument.kind == KernelArgument::Kind::image ? image_of(buffer, argument) : part_of(buffer, argument.offset);
      set(sizeof(cl_mem), static_cast<const void*>(&memory));
      break;
    }
    case KernelArgument::Kind::sampler: {
      const auto& [is_normalized, addressing_mode, filter_mode] = argument.sampler;
      const auto owner = OPENCL(clCreateSampler)
                             .create(OPENCL(clReleaseSampler), context_, is_normalized, addressing_mode, filter_mode);
      cl_sampler sampler = owner.get();
      owned_.push_back(owner);
      set(sizeof(cl_sampler), static_cast<const void*>(&sampler));
    }
  }
}

void OpenClArguments::keep_images() const {
  for (const Image& each : images_) {
    OPENCL(clEnqueueCopyImageToBuffer)(queue_, each.image, each.buffer, kImageOrigin.data(), each.region.data(),
                                       each.offset, 0U, nullptr, nullptr);
    OPENCL(clFinish)(queue_);
  }
}

cl_mem OpenClArguments::part_of(cl_mem buffer, std::size_t offset) {
  if (offset == 0) return buffer;
  const cl_buffer_region region{offset, OPENCL(clGetMemObjectInfo).number<std::size_t>(buffer, CL_MEM_SIZE) - offset};
  const auto part =
      OPENCL(clCreateSubBuffer)
          .create(OPENCL(clReleaseMemObject), buffer, CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region);
  owned_.push_back(part);
  return part.get();
}

cl_mem OpenClArguments::image_of(cl_mem buffer, const KernelArgument& argument) {
  const ImageShape& shape = argument.image;
  std::array<std::size_t, 3> region{1, 1, 1};
  std::ranges::copy(shape.size, region.begin());
  const cl_image_format format{shape.channel_order, shape.channel_type};
  cl_image_desc description{};
  description.image_type = shape.object_type;
  description.image_width = region[0];
  // Each type of image ignores the sizes that it does not have.
  description.image_height = region[1];
  description.image_depth = region[2];
  description.image_array_size = shape.size.back();
  const auto image =
      OPENCL(clCreateImage)
          .create(OPENCL(clReleaseMemObject), context_, CL_MEM_READ_WRITE, &format, &description, nullptr);
  OPENCL(clEnqueueCopyBufferToImage)(queue_, buffer, image.get(), argument.offset, kImageOrigin.data(), region.data(),
                                     0U, nullptr, nullptr);
  owned_.push_back(image);
  images_.push_back({image.get(), buffer, argument.offset, region});
  return image.get();
}

}  // namespace clptx::driver::worker
