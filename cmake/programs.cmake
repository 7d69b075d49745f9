# Settings for wary's own programs. None of them reaches a user of wary::wary.

option(WARY_ENGINES "Also build what needs Box2D, Bullet, Jolt, EnTT, oneTBB and nlohmann/json" OFF)
option(WARY_MANSION "Also build the mansion; needs Bullet, Recast and Detour" OFF)

if(NOT CMAKE_CXX_STANDARD)
  set(CMAKE_CXX_STANDARD 17)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

function(wary_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE wary::wary)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/examples)
  if(MSVC)
    target_compile_options(${name} PRIVATE /W4 /fp:precise /bigobj $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  else()
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
  endif()
endfunction()
