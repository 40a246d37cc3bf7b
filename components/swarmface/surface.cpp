#include "surface.h"

#include "esphome/core/helpers.h"

namespace esphome::swarmface {

void *allocate(size_t bytes, size_t spare_bytes) {
    using Allocator = RAMAllocator<uint8_t>;
    Allocator internal(Allocator::ALLOC_INTERNAL), anywhere(Allocator::ALLOC_EXTERNAL | Allocator::ALLOC_INTERNAL);
    void *memory = internal.get_free_heap_size() >= bytes + spare_bytes ? internal.allocate(bytes) : nullptr;
    return memory != nullptr ? memory : anywhere.allocate(bytes);
}

} // namespace esphome::swarmface
