# Programs written against each release. They are never edited; .ci/compatibility checks the rest of the promise.
foreach(program senses guard crowd)
  set(name compatibility_${program})
  wary_program(${name} 0.1.0/${program}.cpp 0.1.0/main.cpp)
  target_compile_options(${name} PRIVATE "$<IF:$<BOOL:${MSVC}>,/WX,-Werror;-O0>")
  add_test(NAME compatibility.${program} COMMAND ${name})
endforeach()
