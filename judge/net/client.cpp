#include "judge/net/client.hpp"

#include <curl/curl.h>

#include "judge/base/errors.hpp"

namespace judge::net {
namespace {

constexpr long seconds_to_connect = 10;
// An event stream may be quiet for longer; TCP finds out if its server has gone.
constexpr long seconds_of_silence = 120;

struct Transfer {
  const Call& call;
  CURL* handle;
  Reply reply;
  bool ended_by_us = false;
};

std::size_t take_header(char* data, std::size_t, std::size_t size, void* to) {
  const std::string_view line(data, size);
  if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
    static_cast<Transfer*>(to)->reply.headers[lower_case(line.substr(0, colon))] =
        trim(line.substr(colon + 1));
  }
  return size;
}

std::size_t take_body(char* data, std::size_t, std::size_t size, void* to) {
  Transfer& transfer = *static_cast<Transfer*>(to);
  ::curl_easy_getinfo(transfer.handle, CURLINFO_RESPONSE_CODE, &transfer.reply.status);
  if (transfer.call.on_data && transfer.reply.status == 200) {
    transfer.ended_by_us = !transfer.call.on_data({data, size});
  } else {
    transfer.reply.body.append(data, size);
  }
  return transfer.ended_by_us ? 0 : size;
}

}  // namespace

Client::Client(std::string url, std::string token)
    : url_(std::move(url)),
      token_(std::move(token)),
      handle_(::curl_easy_init(), ::curl_easy_cleanup) {
  if (!url_.starts_with("http://") && !url_.starts_with("https://")) {
    throw BadInput("the server's address must begin with http:// or https://, unlike " + url_);
  }
  while (url_.ends_with('/')) url_.pop_back();
}

Reply Client::send(const Call& call) {
  CURL* handle = handle_.get();
  Transfer transfer{call, handle};
  curl_slist* list = ::curl_slist_append(nullptr, "Expect:");
  for (const std::string& line : call.headers) ::curl_slist_append(list, line.c_str());
  if (!token_.empty()) ::curl_slist_append(list, ("Authorization: Bearer " + token_).c_str());
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(list, ::curl_slist_free_all);

  ::curl_easy_reset(handle);
  ::curl_easy_setopt(handle, CURLOPT_URL, (url_ + call.path).c_str());
  ::curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, call.method.c_str());
  if (call.method != "GET") {
    ::curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE, static_cast<long>(call.body.size()));
    ::curl_easy_setopt(handle, CURLOPT_POSTFIELDS, call.body.data());
  }
  ::curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers.get());
  ::curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
  ::curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
  ::curl_easy_setopt(handle, CURLOPT_TIMEOUT, static_cast<long>(call.time_limit.count()));
  ::curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, seconds_of_silence);
  ::curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, call.on_data ? 0L : 1L);
  ::curl_easy_setopt(handle, CURLOPT_TCP_KEEPALIVE, 1L);
  ::curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, take_header);
  ::curl_easy_setopt(handle, CURLOPT_HEADERDATA, &transfer);
  ::curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, take_body);
  ::curl_easy_setopt(handle, CURLOPT_WRITEDATA, &transfer);
  const CURLcode code = ::curl_easy_perform(handle);
  if (code != CURLE_OK && !transfer.ended_by_us) {
    throw Unreachable("cannot reach " + url_ + ": " + ::curl_easy_strerror(code));
  }
  ::curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &transfer.reply.status);
  return std::move(transfer.reply);
}

}  // namespace judge::net
