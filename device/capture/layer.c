// An OpenCL loader layer (cl_loader_layers) that records each build and passes it on unchanged. It is C, so that it
// brings no C++ library into a program that has its own. It keeps no state between calls.

#define CL_TARGET_OPENCL_VERSION 300
#include "device/capture/layer.h"

#include <CL/cl_layer.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static cl_icd_dispatch next;
static cl_icd_dispatch own;
static char records[PATH_MAX];

static void complain(void) { fprintf(stderr, "clptx: cannot record a build in %s: %s\n", records, strerror(errno)); }

/// The file gets its name only when it is whole, since the program may be killed at any time.
static void store(const char* bytes, size_t size) {
  // 64-bit FNV-1a.
  uint64_t hash = 0xCBF29CE484222325;
  for (size_t i = 0; i < size; ++i) hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001B3;
  char name[PATH_MAX + 32];
  char draft[PATH_MAX + 32];
  snprintf(name, sizeof name, "%s/%016" PRIx64 CLPTX_RECORD_EXTENSION, records, hash);
  snprintf(draft, sizeof draft, "%s/XXXXXX", records);
  if (access(name, F_OK) == 0) return;
  const int descriptor = mkstemp(draft);
  FILE* file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
  const bool is_written = file != NULL && fwrite(bytes, 1, size, file) == size;
  if (file == NULL || fclose(file) != 0 || !is_written || rename(draft, name) != 0) complain();
}

static void put_string(const char* text, FILE* record) {
  fputs(text != NULL ? text : "", record);
  fputc('\0', record);
}

static void put_source(cl_program program, FILE* record) {
  size_t size = 0;
  if (program == NULL || next.clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &size) != CL_SUCCESS) size = 0;
  char* source = calloc(size + 1, 1);
  if (source != NULL && size > 0 &&
      next.clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source, NULL) == CL_SUCCESS) {
    // A host that embeds its files as arrays may count their closing zeros as source.
    for (size_t i = 0; i + 1 < size; ++i) source[i] = source[i] == '\0' ? ' ' : source[i];
  }
  put_string(source, record);
  free(source);
}

static void record_build(cl_program program, const char* options, cl_uint header_count, const cl_program* headers,
                         const char** names) {
  if (records[0] == '\0' || program == NULL) return;
  char* bytes = NULL;
  size_t size = 0;
  FILE* record = open_memstream(&bytes, &size);
  if (record == NULL) {
    complain();
    return;
  }
  char folder[PATH_MAX];
  put_string(getcwd(folder, sizeof folder), record);
  put_string(options, record);
  put_source(program, record);
  for (cl_uint i = 0; i < header_count && headers != NULL && names != NULL; ++i) {
    put_string(names[i], record);
    put_source(headers[i], record);
  }
  if (fclose(record) == 0) {
    store(bytes, size);
  } else {
    complain();
  }
  free(bytes);
}

typedef void(CL_CALLBACK* Notify)(cl_program, void*);

// Each records first, so that a build which crashes the driver is not lost.

static cl_int CL_API_CALL build_program(cl_program program, cl_uint device_count, const cl_device_id* devices,
                                        const char* options, Notify notify, void* data) {
  record_build(program, options, 0, NULL, NULL);
  return next.clBuildProgram(program, device_count, devices, options, notify, data);
}

static cl_int CL_API_CALL compile_program(cl_program program, cl_uint device_count, const cl_device_id* devices,
                                          const char* options, cl_uint header_count, const cl_program* headers,
                                          const char** names, Notify notify, void* data) {
  record_build(program, options, header_count, headers, names);
  return next.clCompileProgram(program, device_count, devices, options, header_count, headers, names, notify, data);
}

cl_int CL_API_CALL clGetLayerInfo(cl_layer_info name, size_t capacity, void* value, size_t* size) {
  static const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  static const char title[] = "clptx capture";
  if (name != CL_LAYER_API_VERSION && name != CL_LAYER_NAME) return CL_INVALID_VALUE;
  const size_t needed = name == CL_LAYER_NAME ? sizeof title : sizeof version;
  if (value != NULL && capacity < needed) return CL_INVALID_VALUE;
  if (value != NULL) memcpy(value, name == CL_LAYER_NAME ? (const void*)title : &version, needed);
  if (size != NULL) *size = needed;
  return CL_SUCCESS;
}

cl_int CL_API_CALL clInitLayer(cl_uint count, const cl_icd_dispatch* target, cl_uint* own_count,
                               const cl_icd_dispatch** own_dispatch) {
  const size_t offered = count * sizeof(void*);
  const size_t size = offered < sizeof next ? offered : sizeof next;
  if (target == NULL || own_count == NULL || own_dispatch == NULL ||
      size <= offsetof(cl_icd_dispatch, clCompileProgram))
    return CL_INVALID_VALUE;
  memcpy(&next, target, size);
  own = next;
  own.clBuildProgram = build_program;
  own.clCompileProgram = compile_program;
  *own_count = size / sizeof(void*);
  *own_dispatch = &own;

  const char* folder = getenv(CLPTX_RECORDS_VARIABLE);
  if (folder != NULL) {
    snprintf(records, sizeof records, "%s", folder);
    store("", 0);
  }
  return CL_SUCCESS;
}
