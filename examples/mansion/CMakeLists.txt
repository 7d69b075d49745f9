find_package(Bullet MODULE REQUIRED)
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)

add_library(mansion_game STATIC engine/engine.cpp engine/navigation.cpp minds.cpp)
target_include_directories(mansion_game PUBLIC ..)
target_include_directories(mansion_game SYSTEM PUBLIC ${BULLET_INCLUDE_DIRS} ${RECAST_INCLUDE_DIR})
target_link_libraries(mansion_game PUBLIC wary::wary ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY}
                                          ${RECAST_LIBRARY} ${DETOUR_LIBRARY})

wary_example(mansion main.cpp "stone" "knocked out" "found Birch" "loaded" "jewel" "alarm" "hid in the locker"
             "balcony" "could not reach" "got away" "back on duty")
target_sources(mansion PRIVATE film.cpp)
target_link_libraries(mansion PRIVATE mansion_game)

wary_program(mansion_soak soak.cpp)
target_link_libraries(mansion_soak PRIVATE mansion_game)
add_test(NAME mansion.soak COMMAND mansion_soak 30)

get_target_property(warnings mansion COMPILE_OPTIONS)
target_compile_options(mansion_game PRIVATE ${warnings})

# Each fault must break its own check.
function(mansion_fault fault rule)
  add_test(NAME mansion.${fault} COMMAND mansion_soak 8 1 ${fault})
  set_tests_properties(mansion.${fault} PROPERTIES PASS_REGULAR_EXPRESSION " [1-9][0-9]* broken: ${rule}")
endfunction()
mansion_fault(thin_walls "no alert rises")
mansion_fault(telepathy "no guard goes")
mansion_fault(long_sword "no blow lands")
mansion_fault(stubborn "a guard with no way.* [1-9][0-9]* broken: every guard is back")
mansion_fault(slow_draw "a thief at arm.* [1-9][0-9]* broken: an archer")
mansion_fault(lame "a guard with a way")
mansion_fault(dropped "events pair up")
