find_package(benchmark CONFIG REQUIRED)
find_package(box2d 2.4 CONFIG REQUIRED)

wary_program(bench_functions functions.cpp)
target_link_libraries(bench_functions PRIVATE benchmark::benchmark_main)

wary_program(bench_crowd crowd/main.cpp)
target_link_libraries(bench_crowd PRIVATE box2d::box2d)
