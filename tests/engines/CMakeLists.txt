function(wary_engine_test name)
  wary_program(test_${name} ${name}_test.cpp)
  target_link_libraries(test_${name} PRIVATE wary_test_main ${ARGN})
  add_test(NAME engine.${name} COMMAND test_${name})
endfunction()

find_package(box2d 2.4 CONFIG REQUIRED)
wary_engine_test(box2d box2d::box2d)

find_package(Bullet MODULE REQUIRED)
wary_engine_test(bullet ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
target_include_directories(test_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})

# Jolt's users must be built in the same configuration as Jolt was.
find_package(Jolt CONFIG REQUIRED)
wary_engine_test(jolt Jolt::Jolt)

find_package(TBB CONFIG REQUIRED)
add_library(tbb_jobs STATIC tbb_jobs.cpp)
target_link_libraries(tbb_jobs PRIVATE TBB::tbb)
wary_engine_test(tbb tbb_jobs)
target_compile_options(test_tbb PRIVATE -fsanitize=thread -g1)
target_link_options(test_tbb PRIVATE -fsanitize=thread)
