find_package(Boost REQUIRED)
find_package(simdjson REQUIRED)
find_package(tomlplusplus REQUIRED)

unwed_layer(experiments)
target_link_libraries(unwed_experiments
  PUBLIC unwed::generators
  PRIVATE $<BUILD_INTERFACE:Boost::headers> simdjson::simdjson tomlplusplus::tomlplusplus)
