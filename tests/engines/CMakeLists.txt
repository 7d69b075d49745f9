function(wary_engine_test name)
  wary_program(test_${name} ${name}_test.cpp)
  target_link_libraries(test_${name} PRIVATE wary_test_main ${ARGN})
  add_test(NAME engine.${name} COMMAND test_${name})
endfunction()

find_package(box2d 2.4 CONFIG REQUIRED)
wary_engine_test(box2d box2d::box2d)
wary_engine_test(box2d_user_data box2d::box2d)
target_include_directories(test_box2d_user_data PRIVATE .)

# Box2D 3's package has the same name and target as 2.4's, so it is found by its files.
find_path(WARY_BOX2D3_INCLUDE_DIR box2d/id.h)
if(WARY_BOX2D3_INCLUDE_DIR)
  find_library(WARY_BOX2D3_LIBRARY NAMES box2d box2dd PATHS ${WARY_BOX2D3_INCLUDE_DIR}/.. PATH_SUFFIXES lib lib64
               NO_DEFAULT_PATH)
endif()
if(WARY_BOX2D3_LIBRARY)
  wary_engine_test(box2d3 ${WARY_BOX2D3_LIBRARY})
  target_include_directories(test_box2d3 SYSTEM PRIVATE ${WARY_BOX2D3_INCLUDE_DIR})
else()
  message(STATUS "wary: Box2D 3 was not found, so its test is skipped")
  add_test(NAME engine.box2d3 COMMAND ${CMAKE_COMMAND} -E echo "skipped: Box2D 3 was not found")
  set_tests_properties(engine.box2d3 PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
endif()

find_package(Bullet MODULE REQUIRED)
wary_engine_test(bullet ${BULLET_SOFTBODY_LIBRARY} ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY}
                 ${BULLET_MATH_LIBRARY})
target_include_directories(test_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})

# Jolt's users must be built in the same configuration as Jolt was.
find_package(Jolt CONFIG REQUIRED)
wary_engine_test(jolt Jolt::Jolt)

add_library(jolt_too_old OBJECT EXCLUDE_FROM_ALL jolt_too_old.cxx)
target_link_libraries(jolt_too_old PRIVATE wary::wary Jolt::Jolt)
add_test(NAME engine.jolt_too_old COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target jolt_too_old)
set_tests_properties(engine.jolt_too_old PROPERTIES PASS_REGULAR_EXPRESSION "needs Jolt 5.2")

find_package(nlohmann_json 3.9 CONFIG REQUIRED)
wary_engine_test(json nlohmann_json::nlohmann_json)

find_package(TBB CONFIG REQUIRED)
add_library(tbb_jobs STATIC tbb_jobs.cpp)
target_link_libraries(tbb_jobs PRIVATE TBB::tbb)
wary_engine_test(tbb tbb_jobs)
target_compile_options(test_tbb PRIVATE -fsanitize=thread -g1)
target_link_options(test_tbb PRIVATE -fsanitize=thread)
