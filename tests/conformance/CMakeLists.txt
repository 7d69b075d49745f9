# Replays the vectors of docs/specification.md. After changing a rule on purpose, build conformance_rewrite.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB vectors CONFIGURE_DEPENDS *.txt)
list(FILTER vectors EXCLUDE REGEX CMakeLists)
wary_program(conformance ${sources})
add_test(NAME conformance COMMAND conformance ${vectors})
add_custom_target(conformance_rewrite COMMAND conformance --rewrite ${vectors})
