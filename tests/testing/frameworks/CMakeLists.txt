# Each program fails on purpose. What its framework then prints must name wary's values.
find_package(GTest CONFIG REQUIRED)
find_package(doctest CONFIG REQUIRED)

function(wary_framework name library)
  wary_program(prints_in_${name} failures.cpp)
  target_compile_definitions(prints_in_${name} PRIVATE WITH_${name})
  target_link_libraries(prints_in_${name} PRIVATE ${library})
  add_test(NAME prints_in_${name} COMMAND prints_in_${name})
  set(phrases chase patrol "level: 0.5" "half_angle: 45 degrees" "{calmed}" "fraction: 0.25" "index: 7"
              "never .nearest miss" "between 3 and 5 s" "my own eye")
  list(JOIN phrases ".*" story)
  set_tests_properties(prints_in_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${story}"
                                                    FAIL_REGULAR_EXPRESSION "{[?]}|-byte object|same_slots")
endfunction()

wary_framework(CATCH wary_test_main)
wary_framework(GTEST GTest::gtest_main)
wary_framework(DOCTEST doctest::doctest)
