#include <algorithm>
#include <fstream>
#include <memory>
#include <string>

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <unwed/internal/memory.hpp>

namespace unwed {
namespace {

std::uint64_t page_bytes() { return static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)); }

std::uint64_t hardware_and_group_limit() {
  std::uint64_t least = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * page_bytes();
  for (const char* path :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    std::uint64_t bytes = 0;
    if (std::ifstream(path) >> bytes) least = std::min(least, bytes);
  }
  return least;
}

}  // namespace

std::uint64_t resident_bytes(int process) {
  std::ifstream statm("/proc/" + (process == 0 ? "self" : std::to_string(process)) + "/statm");
  std::uint64_t mapped = 0;
  std::uint64_t resident = 0;
  statm >> mapped >> resident;
  return resident * page_bytes();
}

void prefer_huge_pages(void* start, std::uint64_t bytes) {
  std::size_t room = bytes;
  if (std::align(page_bytes(), page_bytes(), start, room))
    madvise(start, room - room % page_bytes(), MADV_HUGEPAGE);
}

std::uint64_t machine_memory() {
  static const std::uint64_t fixed = hardware_and_group_limit();
  rlimit address_space{};
  getrlimit(RLIMIT_AS, &address_space);
  return std::min<std::uint64_t>(fixed, address_space.rlim_cur);
}

}  // namespace unwed
