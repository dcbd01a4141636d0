// What the kernel includes, which must be compiled for no target in particular.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>

#include <unwed/internal/lanes.hpp>

namespace unwed {

std::unique_ptr<Lanes> make_portable_lanes();
std::unique_ptr<Lanes> make_avx2_lanes();
std::unique_ptr<Lanes> make_avx512_lanes();

}  // namespace unwed
