find_package(Boost REQUIRED)
# The static library, because the shared one brings in a library under the GPL.
find_library(UNWED_NAUTY_LIBRARY libnauty.a REQUIRED)
find_path(UNWED_TRACES_INCLUDE traces.h PATH_SUFFIXES nauty REQUIRED)
find_path(UNWED_NAUTY_INCLUDE nauty.h PATH_SUFFIXES nauty REQUIRED)

unwed_layer(analysis)
target_link_libraries(unwed_analysis PUBLIC unwed::solvers Boost::headers PRIVATE ${UNWED_NAUTY_LIBRARY})
target_include_directories(unwed_analysis SYSTEM PRIVATE ${UNWED_TRACES_INCLUDE} ${UNWED_NAUTY_INCLUDE})
