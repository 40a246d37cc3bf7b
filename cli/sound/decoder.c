#include "decoder.h"

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/avstring.h>
#include <libavutil/opt.h>
#include <libswresample/swresample.h>

enum { IO_BYTES = 4096, FIRST_PROBE_BYTES = 1024, LAST_PROBE_BYTES = 65536, HEADER_WAIT_MS = 20, MAX_CHANNELS = 64 };

/* Bare samples can look like the start of a rarer format by chance. */
static const char COMMON_FORMATS[] = "wav,w64,aiff,au,caf,flac,ogg,matroska,mov,mp3,aac";

struct sound_decoder {
    sound_source *source;
    sound_source *copy; /* that `source` is, or NULL */
    bool is_opening_wav;
    AVIOContext *io;
    AVFormatContext *container;
    int stream; /* negative until one with sound is met */
    AVCodecContext *codec;
    AVPacket *packet;
    AVFrame *frame;
    SwrContext *converter;
    int from_rate_hz, from_channels, from_sample_format; /* what the converter was made for */
    sound_format format;
    GArray *pcm;
    bool has_ended;
};

/* Waits for more bytes only while the start looks like a format, so that bare samples are not held up. */
static const AVInputFormat *common_format(sound_source *source) {
    for (size_t wanted = FIRST_PROBE_BYTES; wanted <= LAST_PROBE_BYTES; wanted *= 2) {
        size_t held = sound_source_peek(source, wanted);
        if (held == 0)
            break;
        g_autofree unsigned char *padded = g_malloc0(held + AVPROBE_PADDING_SIZE);
        memcpy(padded, source->ahead->data, held);
        int score = 0;
        const AVInputFormat *format =
            av_probe_input_format3(&(AVProbeData){.filename = "", .buf = padded, .buf_size = (int)held}, 1, &score);
        if (!format || score <= 1 || !av_match_list(format->name, COMMON_FORMATS, ','))
            break;
        if (score > AVPROBE_SCORE_EXTENSION)
            return format;
    }
    return NULL;
}

bool sound_decoder_recognises(sound_source *source) {
    av_log_set_level(AV_LOG_QUIET);
    return common_format(source) != NULL;
}

static int read_source(void *user, uint8_t *to, int bytes) {
    sound_decoder *decoder = user;
    /* After a WAV's header, libavformat looks through 64 KiB for surround sound: seconds of a slow pipe. */
    if (decoder->is_opening_wav && !sound_source_is_ready(decoder->source, HEADER_WAIT_MS))
        return AVERROR_EOF;
    size_t count = sound_source_read(decoder->source, to, (size_t)bytes);
    return count > 0 ? (int)count : AVERROR_EOF;
}

static int64_t seek_source(void *user, int64_t offset, int whence) {
    sound_source *source = ((sound_decoder *)user)->source;
    if (whence & AVSEEK_SIZE)
        return source->size;
    if ((whence & ~AVSEEK_FORCE) != SEEK_SET || offset < 0)
        return AVERROR(EINVAL);
    sound_source_seek(source, offset);
    return offset;
}

static bool is_named(const AVInputFormat *format, const char *name) {
    return format && av_match_name(name, format->name);
}

static int open_container(sound_decoder *decoder, const AVInputFormat *format) {
    bool is_whole_file = !decoder->source->has_parts;
    decoder->io = avio_alloc_context(av_malloc(IO_BYTES), IO_BYTES, 0, decoder, read_source, NULL,
                                     is_whole_file ? seek_source : NULL);
    decoder->container = avformat_alloc_context();
    decoder->container->pb = decoder->io;
    AVDictionary *options = NULL;
    av_dict_set(&options, "protocol_whitelist", "none", 0); /* a playlist must not reach other files, or the network */
    if (!is_whole_file && is_named(format, "wav")) {
        decoder->is_opening_wav = true;
        av_dict_set(&options, "max_probe_packets", "1", 0);
        av_dict_set(&options, "max_size", "1024", 0);
    }
    int error = avformat_open_input(&decoder->container, "", format, &options);
    av_dict_free(&options);
    decoder->is_opening_wav = false;
    decoder->io->eof_reached = 0;
    if (error >= 0 && is_whole_file) {
        avformat_find_stream_info(decoder->container, NULL);
        decoder->stream = av_find_best_stream(decoder->container, AVMEDIA_TYPE_AUDIO, -1, -1, NULL, 0);
    }
    return error;
}

sound_decoder *sound_decoder_open(sound_source *source, char cause[SOUND_CAUSE_BYTES]) {
    av_log_set_level(AV_LOG_QUIET);
    const AVInputFormat *format = common_format(source);
    sound_source *copy = NULL;
    if (is_named(format, "mov") && source->has_parts) { /* its index is often at its end */
        source->in_part = true;
        copy = sound_source_copy(source, cause);
        if (!copy)
            return NULL;
    }
    sound_decoder *decoder = g_new(sound_decoder, 1);
    *decoder = (sound_decoder){.source = copy ? copy : source,
                               .copy = copy,
                               .stream = -1,
                               .packet = av_packet_alloc(),
                               .frame = av_frame_alloc(),
                               .pcm = g_array_new(FALSE, FALSE, sizeof(int16_t))};
    if (open_container(decoder, format) >= 0)
        return decoder;
    snprintf(cause, SOUND_CAUSE_BYTES, "%s",
             format ? "the sound file is damaged or cut off"
                    : "the format is not recognised; use WAV, MP3, Ogg, M4A or another that ffmpeg plays");
    sound_decoder_free(decoder);
    return NULL;
}

void sound_decoder_free(sound_decoder *decoder) {
    if (!decoder)
        return;
    swr_free(&decoder->converter);
    av_frame_free(&decoder->frame);
    av_packet_free(&decoder->packet);
    avcodec_free_context(&decoder->codec);
    avformat_close_input(&decoder->container);
    av_freep(&decoder->io->buffer);
    avio_context_free(&decoder->io);
    g_array_unref(decoder->pcm);
    sound_source_free(decoder->copy);
    g_free(decoder);
}

/* A length worked out from the bit rate is only a guess, unless the samples are stored as they are. */
double sound_decoder_stated_ms(const sound_decoder *decoder) {
    const AVFormatContext *container = decoder->container;
    if (decoder->stream < 0 || container->duration <= 0)
        return 0;
    bool is_guess = container->duration_estimation_method == AVFMT_DURATION_FROM_BITRATE &&
                    av_get_exact_bits_per_sample(container->streams[decoder->stream]->codecpar->codec_id) == 0;
    return is_guess ? 0 : (double)container->duration * 1000 / AV_TIME_BASE;
}

static bool open_codec(sound_decoder *decoder) {
    const AVStream *stream = decoder->container->streams[decoder->stream];
    const AVCodec *codec = avcodec_find_decoder(stream->codecpar->codec_id);
    decoder->codec = avcodec_alloc_context3(codec);
    decoder->codec->pkt_timebase = stream->time_base;
    return avcodec_parameters_to_context(decoder->codec, stream->codecpar) >= 0 &&
           avcodec_open2(decoder->codec, codec, NULL) >= 0;
}

static bool read_packet(sound_decoder *decoder) {
    AVPacket *packet = decoder->packet;
    for (av_packet_unref(packet); av_read_frame(decoder->container, packet) >= 0; av_packet_unref(packet)) {
        const AVStream *stream = decoder->container->streams[packet->stream_index];
        if (decoder->stream < 0 && stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO)
            decoder->stream = packet->stream_index;
        if (packet->stream_index == decoder->stream && packet->size > 0)
            return true;
    }
    return false;
}

/* A packet that cannot be decoded is passed over, as players do: joined clips have tags and headers between them. */
static bool read_frame(sound_decoder *decoder) {
    if (!decoder->codec) {
        if (!read_packet(decoder) || !open_codec(decoder))
            return false;
        avcodec_send_packet(decoder->codec, decoder->packet);
    }
    for (bool is_draining = false;;) {
        int error = avcodec_receive_frame(decoder->codec, decoder->frame);
        if (error >= 0 || error == AVERROR_EOF || is_draining)
            return error >= 0;
        is_draining = !read_packet(decoder);
        avcodec_send_packet(decoder->codec, is_draining ? NULL : decoder->packet);
    }
}

static bool converter_suits(const sound_decoder *decoder, const AVFrame *frame) {
    return decoder->converter && decoder->from_rate_hz == frame->sample_rate &&
           decoder->from_channels == frame->ch_layout.nb_channels && decoder->from_sample_format == frame->format;
}

static bool make_converter(sound_decoder *decoder, AVFrame *frame) {
    int channels = frame->ch_layout.nb_channels;
    swr_free(&decoder->converter);
    if (channels < 1 || channels > MAX_CHANNELS)
        return false;
    decoder->from_rate_hz = frame->sample_rate;
    decoder->from_channels = channels;
    decoder->from_sample_format = frame->format;
    decoder->format =
        (sound_format){(uint32_t)CLAMP(frame->sample_rate, SOUND_LOWEST_HZ, SOUND_HIGHEST_HZ), channels == 2 ? 2 : 1};
    AVChannelLayout from, to;
    av_channel_layout_default(&from, channels);
    av_channel_layout_default(&to, decoder->format.channels);
    if (swr_alloc_set_opts2(&decoder->converter, &to, AV_SAMPLE_FMT_S16, (int)decoder->format.rate_hz, &from,
                            frame->format, frame->sample_rate, 0, NULL) < 0)
        return false;
    av_opt_set_sample_fmt(decoder->converter, "internal_sample_fmt", AV_SAMPLE_FMT_FLTP, 0);
    if (channels > 2) { /* in equal shares, since the channels of a microphone array are not loudspeakers */
        double shares[MAX_CHANNELS];
        for (int i = 0; i < channels; i++)
            shares[i] = 1.0 / channels;
        swr_set_matrix(decoder->converter, shares, channels);
    }
    return swr_init(decoder->converter) >= 0;
}

/* With no frame, it gives what the converter still holds. */
static size_t convert(sound_decoder *decoder, const AVFrame *frame) {
    int samples = frame ? frame->nb_samples : 0;
    int room = MAX(swr_get_out_samples(decoder->converter, samples), 1);
    g_array_set_size(decoder->pcm, (guint)room * (guint)decoder->format.channels);
    uint8_t *to = (uint8_t *)decoder->pcm->data;
    int made = swr_convert(decoder->converter, &to, room, frame ? (void *)frame->extended_data : NULL, samples);
    return (size_t)MAX(made, 0);
}

bool sound_decoder_next(sound_decoder *decoder, sound *piece) {
    size_t samples = 0;
    while (samples == 0 && !decoder->has_ended) {
        decoder->has_ended = !read_frame(decoder);
        if (decoder->has_ended)
            samples = decoder->converter ? convert(decoder, NULL) : 0;
        else if (converter_suits(decoder, decoder->frame) || make_converter(decoder, decoder->frame))
            samples = convert(decoder, decoder->frame);
        else
            decoder->has_ended = true;
    }
    *piece = (sound){decoder->format, (const void *)decoder->pcm->data, samples};
    return samples > 0;
}
