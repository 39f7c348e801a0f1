// A host program that builds what its arguments say, each build in a thread of its own, and prints each status.
//
//     opencl_host OPTIONS PIECE... [+ OPTIONS PIECE...]...
//
// A piece is source text, or @FILE. A piece "header:NAME" makes the next one a header, and the build a compile and link.

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { kMost = 64 };
static cl_context context;

static const char* text_of(const char* piece) {
  if (piece[0] != '@') return piece;
  char* text = NULL;
  size_t size = 0;
  return getdelim(&text, &size, '\0', fopen(piece + 1, "r")) < 0 ? "" : text;
}

static void* build(void* arguments) {
  char** words = arguments;
  const char *pieces[kMost], *names[kMost];
  cl_program headers[kMost];
  cl_uint piece_count = 0, header_count = 0;
  for (char** word = words + 1; *word != NULL; ++word) {
    if (strncmp(*word, "header:", 7) == 0) {
      names[header_count] = *word + 7;
      const char* text = text_of(*++word);
      headers[header_count++] = clCreateProgramWithSource(context, 1, &text, NULL, NULL);
    } else {
      pieces[piece_count++] = text_of(*word);
    }
  }
  cl_program program = clCreateProgramWithSource(context, piece_count, pieces, NULL, NULL);
  if (header_count == 0) return (void*)(intptr_t)clBuildProgram(program, 0, NULL, words[0], NULL, NULL);
  cl_int status = clCompileProgram(program, 0, NULL, words[0], header_count, headers, names, NULL, NULL);
  if (status == CL_SUCCESS) clLinkProgram(context, 0, NULL, "", 1, &program, NULL, NULL, &status);
  return (void*)(intptr_t)status;
}

int main(int count, char** words) {
  cl_platform_id platform;
  cl_device_id device;
  clGetPlatformIDs(1, &platform, NULL);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  pthread_t threads[kMost];
  int started = 0;
  for (int i = count - 1; i >= 0; --i) {
    if (i > 0 && strcmp(words[i], "+") != 0) continue;
    words[i] = NULL;
    pthread_create(&threads[started++], NULL, build, words + i + 1);
  }
  while (started > 0) {
    void* status;
    pthread_join(threads[--started], &status);
    printf("status %d\n", (int)(intptr_t)status);
  }
  return 0;
}
