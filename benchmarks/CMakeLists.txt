find_package(benchmark CONFIG REQUIRED)
find_package(box2d 2.4 CONFIG REQUIRED)
find_package(Bullet MODULE REQUIRED)

wary_program(bench_functions functions.cpp guards.cpp safety.cpp crowd/scene/flat_level.cpp)
target_link_libraries(bench_functions PRIVATE benchmark::benchmark_main box2d::box2d)

wary_program(bench_debug debug.cpp)
target_compile_options(bench_debug PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0> -UNDEBUG)

wary_program(bench_crowd crowd/main.cpp crowd/contenders/crowd.cpp crowd/scene/flat_level.cpp
             crowd/scene/mesh_level.cpp)
target_include_directories(bench_crowd SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(bench_crowd PRIVATE box2d::box2d ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
