// An OpenCL loader layer that lists each device twice. The first copy answers no query. The second is of the embedded
// profile: it rounds toward zero, and builds no source that has a 64-bit integer.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <string.h>

static cl_icd_dispatch next;
static cl_icd_dispatch own;
static int dead;

static cl_int get_devices(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id* devices,
                          cl_uint* count) {
  if (count != NULL) *count = 2;
  if (room < 2) return CL_SUCCESS;
  devices[0] = (cl_device_id)&dead;
  return next.clGetDeviceIDs(platform, type, 1, devices + 1, NULL);
}

static cl_int get_info(cl_device_id device, cl_device_info name, size_t room, void* value, size_t* size) {
  if (device == (cl_device_id)&dead) return CL_INVALID_DEVICE;
  if (name == CL_DEVICE_OPENCL_C_FEATURES) return CL_INVALID_VALUE;
  if (name == CL_DEVICE_PROFILE) {
    if (size != NULL) *size = sizeof "EMBEDDED_PROFILE";
    if (value != NULL) strcpy(value, "EMBEDDED_PROFILE");
    return CL_SUCCESS;
  }
  const cl_int status = next.clGetDeviceInfo(device, name, room, value, size);
  if (name == CL_DEVICE_SINGLE_FP_CONFIG && value != NULL) *(cl_device_fp_config*)value &= ~CL_FP_ROUND_TO_NEAREST;
  return status;
}

static cl_program create_program(cl_context context, cl_uint count, const char** texts, const size_t* sizes,
                                 cl_int* status) {
  const char* refusal = "#error no 64-bit integers";
  return next.clCreateProgramWithSource(context, count, strstr(texts[0], "ulong") ? &refusal : texts, sizes, status);
}

cl_int clGetLayerInfo(cl_layer_info name, size_t room, void* value, size_t* size) {
  if (name != CL_LAYER_API_VERSION) return CL_INVALID_VALUE;
  if (value != NULL) *(cl_layer_api_version*)value = CL_LAYER_API_VERSION_100;
  if (size != NULL) *size = sizeof(cl_layer_api_version);
  return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch* target, cl_uint* own_count, const cl_icd_dispatch** dispatch) {
  const size_t size = count * sizeof(void*) < sizeof next ? count * sizeof(void*) : sizeof next;
  memcpy(&next, target, size);
  own = next;
  own.clGetDeviceIDs = get_devices;
  own.clGetDeviceInfo = get_info;
  own.clCreateProgramWithSource = create_program;
  *own_count = size / sizeof(void*);
  *dispatch = &own;
  return CL_SUCCESS;
}
