// Must not compile, and must say why.

#include <Jolt/Jolt.h>

#undef JPH_VERSION_MINOR
#define JPH_VERSION_MINOR 1

#include <wary/adapters/jolt.hpp>

int main() {}
