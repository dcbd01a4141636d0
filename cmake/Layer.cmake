# The language level, warnings and private helpers that every target of the project gets.
function(unwed_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers $<$<BOOL:${UNWED_WERROR}>:-Werror>
    # g++ 12 reports overlapping copies inside std::string that cannot happen (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # clang reports a deprecated call inside the std::stable_sort of libstdc++ 12.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/core/internal
    ${PROJECT_SOURCE_DIR}/solvers/internal)
  target_link_libraries(${target} PRIVATE fmt::fmt)
endfunction()

# A library folder as the target unwed::<name>: include/ is public, src/ is private.
function(unwed_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(unwed_${name} STATIC ${sources})
  add_library(unwed::${name} ALIAS unwed_${name})
  target_include_directories(unwed_${name}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE src)
  unwed_target(unwed_${name})
endfunction()
