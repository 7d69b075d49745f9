# A user's project, which .ci/compatibility builds. Jolt dictates the build type.
cmake_minimum_required(VERSION 3.21)
project(compatibility_engines CXX)

add_subdirectory(../../.. wary)
find_package(box2d 2.4 CONFIG REQUIRED)
find_package(Bullet MODULE REQUIRED)
find_package(Jolt CONFIG REQUIRED)

function(engine_program name)
  string(TOUPPER ${name} part)
  add_executable(${name} ../0.1.0/engines.cpp ../0.1.0/main.cpp)
  target_compile_definitions(${name} PRIVATE ADAPTERS_${part})
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Werror)
  target_link_libraries(${name} PRIVATE wary::wary ${ARGN})
endfunction()

engine_program(box2d box2d::box2d)
engine_program(bullet ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
target_include_directories(bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
engine_program(jolt Jolt::Jolt)
