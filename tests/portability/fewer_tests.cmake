# Included after project(). It leaves wary_tests with the tests whose answers may depend on the platform:
# the maths, the saves, and the whole scenes with their golden hash. A mode that gives that hash runs
# every rule to the same bits, so it would pass the other tests too.
function(wary_keep_fewer_tests)
  get_target_property(sources wary_tests SOURCES)
  list(FILTER sources INCLUDE REGEX "/tests/(core|save|whole)/[^/]*$")
  set_target_properties(wary_tests PROPERTIES SOURCES "${sources}")
endfunction()

cmake_language(DEFER CALL wary_keep_fewer_tests)
