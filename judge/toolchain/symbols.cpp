#include "judge/toolchain/symbols.hpp"

#include <elf.h>

#include <algorithm>
#include <cstring>

namespace judge {
namespace {

std::int64_t within(const File& file, std::uint64_t count) {
  return static_cast<std::int64_t>(std::min<std::uint64_t>(count, file.size().count));
}

template <typename Entry>
Entry read_entry(const File& file, std::uint64_t table, std::uint64_t index) {
  Entry entry{};
  file.read_at(within(file, table + index * sizeof entry), reinterpret_cast<char*>(&entry),
               sizeof entry);
  return entry;
}

std::string read_section(const File& file, const Elf64_Shdr& section) {
  return file.read(within(file, section.sh_offset),
                   std::min(Bytes{within(file, section.sh_size)}, mib(16)));
}

}  // namespace

Symbols read_symbols(const File& object) {
  Symbols symbols;
  const auto header = read_entry<Elf64_Ehdr>(object, 0, 0);
  if (header.e_shnum * sizeof(Elf64_Shdr) > static_cast<std::size_t>(object.size().count))
    return symbols;
  // The table is among the last sections.
  for (int index = header.e_shnum - 1; index > 0; --index) {
    const auto section = read_entry<Elf64_Shdr>(object, header.e_shoff, index);
    if (section.sh_type != SHT_SYMTAB) continue;
    const std::string table = read_section(object, section);
    const std::string names =
        read_section(object, read_entry<Elf64_Shdr>(object, header.e_shoff, section.sh_link));
    Elf64_Sym symbol{};
    for (std::size_t at = 0; at + sizeof symbol <= table.size(); at += sizeof symbol) {
      std::memcpy(&symbol, table.data() + at, sizeof symbol);
      if (ELF64_ST_BIND(symbol.st_info) == STB_LOCAL || symbol.st_name >= names.size()) continue;
      (symbol.st_shndx == SHN_UNDEF ? symbols.undefined : symbols.defined)
          .emplace_back(names.c_str() + symbol.st_name);
    }
    break;
  }
  return symbols;
}

}  // namespace judge
