if(EMSCRIPTEN AND NOT WARY_BUILD_TESTS)
  add_subdirectory(playground)
  return()
endif()

# Each example is also a test: its output must hold these phrases, in this order.
function(wary_example name source)
  wary_program(${name} ${source})
  list(JOIN ARGN ".*" story)
  add_test(NAME example.${name} COMMAND ${name})
  set_tests_properties(example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${story}"
                                                  FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error|could not write")
endfunction()

wary_example(meter meter.cpp "detected after 2.85 s")
wary_example(camera camera.cpp "tracking" "blocked, sweeping again")
wary_example(melee melee.cpp "move" "play .equip" "cancel" "weapon_in_hand" "equipped" "play .hit" "hitbox_on")
wary_example(guard guard.cpp "investigate" "Thief" "chase" "equip" "Take that" "search" "wind" "patrol")
wary_example(side_view side_view.cpp "attack at x = ., facing left" "over the guard" "facing right"
             "over the pit" "chase" "sheathe at x = 12" "patrol")
wary_example(crowd crowd.cpp "^[1-9][0-9]? sentries")
wary_example(demo demo/main.cpp "camera  glimpses" "loses sight" "only shadow" "stone" "investigates" "detects"
             "chase" "who is drawing his sword" "attacks" "waits for the attack slot" "searches" "gives up" "route")
wary_program(plot_curves plot_curves.cpp)

wary_program(field_reference field_reference.cpp)
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME docs.reference COMMAND sh -c "$<TARGET_FILE:field_reference> | diff - ${PROJECT_SOURCE_DIR}/docs/reference.md")
endif()

if(WARY_MANSION)
  add_subdirectory(mansion)
endif()

if(WARY_ENGINES)
  find_package(box2d 2.4 CONFIG REQUIRED)
  find_package(EnTT CONFIG REQUIRED)
  wary_example(entt_box2d entt_box2d.cpp "detects the thief" "strikes")
  target_link_libraries(entt_box2d PRIVATE box2d::box2d EnTT::EnTT)

  find_package(nlohmann_json 3.9 CONFIG REQUIRED)
  wary_program(load_guard json/main.cpp)
  target_link_libraries(load_guard PRIVATE nlohmann_json::nlohmann_json)
  add_test(NAME example.load_guard COMMAND load_guard guard.json mistyped.json
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/json)
  set_tests_properties(example.load_guard PROPERTIES PASS_REGULAR_EXPRESSION
                       "^the guard has 2 zones.* 4.0 s.*zones.0..cone.rnage is not a field.*2 zones.* 4.0 s")
endif()
