#include "judge/web/wire.hpp"

#include <algorithm>
#include <memory>

#include "judge/web/listener.hpp"

namespace judge::web {
namespace {

constexpr std::size_t most_form_values = 2000;

Pairs values_of(MHD_Connection* connection, MHD_ValueKind kind) {
  Pairs pairs;
  const auto add = [](void* to, MHD_ValueKind, const char* key, const char* value) {
    static_cast<Pairs*>(to)->emplace_back(key, value != nullptr ? value : "");
    return MHD_YES;
  };
  MHD_get_connection_values(connection, kind, add, &pairs);
  return pairs;
}

MHD_Result add_form_data(void* to, MHD_ValueKind, const char* key, const char* filename,
                         const char*, const char*, const char* data, std::uint64_t offset,
                         std::size_t size) {
  Pairs& form = *static_cast<Pairs*>(to);
  if (key == nullptr || form.size() > most_form_values) return MHD_NO;
  // A value may begin with a call that brings nothing.
  const bool goes_on =
      !form.empty() && form.back().first == key && form.back().second.size() == offset;
  if (!goes_on) {
    if (filename != nullptr) form.emplace_back(std::string(key) + "_name", filename);
    form.emplace_back(key, "");
  }
  form.back().second.append(data, size);
  return MHD_YES;
}

// The body is what has been made and not yet sent.
ssize_t read_stream(void* from, std::uint64_t, char* buffer, std::size_t room) {
  Response& response = *static_cast<Response*>(from);
  try {
    if (response.body.empty()) response.body = response.stream().value_or("");
  } catch (const std::exception&) {
    return MHD_CONTENT_READER_END_WITH_ERROR;
  }
  if (response.body.empty()) return MHD_CONTENT_READER_END_OF_STREAM;
  const std::size_t size = response.body.copy(buffer, room);
  response.body.erase(0, size);
  return static_cast<ssize_t>(size);
}

MHD_Response* body_of(const Response& response) {
  if (!response.stream) {
    return MHD_create_response_from_buffer(
        response.body.size(), const_cast<char*>(response.body.data()), MHD_RESPMEM_MUST_COPY);
  }
  return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 4096, read_stream,
                                           new Response(response),
                                           [](void* copy) { delete static_cast<Response*>(copy); });
}

}  // namespace

Request read_head(MHD_Connection* connection, const char* method, const char* path) {
  const auto* peer = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
  Request request{method, path, host_of(peer->client_addr)};
  for (const auto& [name, value] : values_of(connection, MHD_HEADER_KIND)) {
    request.headers[lower_case(name)] = value;
  }
  for (const auto& cookie : values_of(connection, MHD_COOKIE_KIND)) request.cookies.insert(cookie);
  request.query = values_of(connection, MHD_GET_ARGUMENT_KIND);
  return request;
}

std::optional<Pairs> read_form(MHD_Connection* connection, const std::string& body) {
  Pairs form;
  MHD_PostProcessor* reader = MHD_create_post_processor(connection, 64 << 10, add_form_data, &form);
  if (reader == nullptr) return std::nullopt;
  const bool read = MHD_post_process(reader, body.data(), body.size()) == MHD_YES;
  const bool whole = MHD_destroy_post_processor(reader) == MHD_YES;
  return read && whole ? std::optional(std::move(form)) : std::nullopt;
}

MHD_Result send_response(MHD_Connection* connection, Response response) {
  const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> reply(body_of(response),
                                                                     MHD_destroy_response);
  if (!reply) return MHD_NO;
  if (!response.type.empty()) response.headers.emplace_back("Content-Type", response.type);
  for (const auto& [name, value] : response.headers) {
    MHD_add_response_header(reply.get(), name.c_str(), value.c_str());
  }
  return MHD_queue_response(connection, response.status, reply.get());
}

}  // namespace judge::web
