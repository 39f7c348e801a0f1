// How the layer, which runs inside the user's program, reports to `clptx capture`.
//
// The variable below names a folder. The layer puts a file there for each distinct build, named by a hash of its
// content, so any number of threads and processes can record at once. The file holds strings that each end in a zero
// byte: the working folder, the options, the source, and then the name and source of each header. A program that was
// made from a binary has an empty source. An empty file says only that the layer was loaded.
#pragma once

#define CLPTX_RECORDS_VARIABLE "CLPTX_CAPTURE_RECORDS"
#define CLPTX_RECORD_EXTENSION ".build"
