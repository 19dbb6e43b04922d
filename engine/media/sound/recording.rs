//! WAV and Ogg Vorbis files, decoded as they play.

use std::io::{Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream, ReadOnlySource};
use symphonia::default::formats::{OggReader, WavReader};

use super::{FrameStream, StereoFrame};

const DAMAGED: &str = "the recording is damaged";

/// Tells the format by the content, since a file's ending may be wrong. A file cut short plays as far as it goes.
pub fn open(bytes: &Arc<[u8]>) -> Result<FrameStream> {
    let mut track = guarded(|| AudioTrack::open(bytes)).context(DAMAGED)??;
    let rate = track.rate;
    let packets = std::iter::from_fn(move || guarded(|| track.next_frames())?);
    Ok(FrameStream { rate, frames: Box::new(packets.flatten()) })
}

/// The sound in a file, and how far it has been decoded.
struct AudioTrack {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    id: u32,
    rate: u32,
}

impl AudioTrack {
    fn open(bytes: &Arc<[u8]>) -> Result<Self> {
        let stream = |source: Box<dyn MediaSource>| MediaSourceStream::new(source, Default::default());
        let (format, wanted, reader) = match bytes.first_chunk() {
            Some(b"RIFF") => {
                let input = stream(Box::new(without_whole_length(bytes)));
                ("WAV", "16-bit PCM", WavReader::try_new(input, Default::default()).map(boxed))
            }
            Some(b"OggS") => {
                let input = stream(Box::new(Cursor::new(bytes.clone())));
                ("Ogg", "Vorbis", OggReader::try_new(input, Default::default()).map(boxed))
            }
            _ => bail!(
                "it is not a WAV or Ogg Vorbis recording; export it as one, since renaming is not enough"
            ),
        };
        let explain = |error| match error {
            Error::IoError(_) => anyhow!("this {format} file is cut short"),
            Error::Unsupported(why) => {
                anyhow!("this {format} file cannot be played ({why}); export it as {wanted}")
            }
            other => anyhow!("this {format} file is damaged ({other}); export it again"),
        };
        let reader = reader.map_err(explain)?;
        let track = reader.default_track(TrackType::Audio);
        let (id, settings) = track
            .and_then(|track| Some((track.id, track.codec_params.as_ref()?.audio()?)))
            .ok_or_else(|| explain(Error::Unsupported("it holds no sound of a known kind")))?;

        let rate = settings.sample_rate.unwrap_or(0);
        let channels = settings.channels.as_ref().map_or(0, |channels| channels.count());
        ensure!((1000..=192_000).contains(&rate), "its sample rate is {rate}, not between 1000 and 192000");
        ensure!((1..=8).contains(&channels), "it has {channels} channels, not between 1 and 8");
        let codecs = symphonia::default::get_codecs();
        let decoder = codecs.make_audio_decoder(settings, &Default::default()).map_err(explain)?;
        Ok(Self { reader, decoder, id, rate })
    }

    /// The first two channels of the next packet. `None` at the end, or at any damage.
    fn next_frames(&mut self) -> Option<Vec<StereoFrame>> {
        let mut packets = std::iter::from_fn(|| self.reader.next_packet().ok()?);
        let packet = packets.find(|packet| packet.track_id == self.id)?;
        let decoded = self.decoder.decode(&packet).ok()?;
        let channels = decoded.spec().channels().count();
        let mut samples = vec![0.0_f32; decoded.samples_interleaved()];
        decoded.copy_to_slice_interleaved(&mut samples);
        let tame = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
        let stereo = |frame: &[f32]| [frame[0], *frame.get(1).unwrap_or(&frame[0])].map(tame);
        Some(samples.chunks_exact(channels).map(stereo).collect())
    }
}

/// A WAV file that says its length is unknown. Many tools get that length wrong, and the decoder would
/// hold them to it.
fn without_whole_length(bytes: &Arc<[u8]>) -> impl MediaSource + 'static {
    const START: &[u8] = b"RIFF\xff\xff\xff\xff";
    let mut rest = Cursor::new(bytes.clone());
    rest.set_position(START.len() as u64);
    ReadOnlySource::new(START.chain(rest))
}

fn boxed(reader: impl FormatReader + 'static) -> Box<dyn FormatReader> {
    Box::new(reader)
}

/// A decoder may panic on a damaged file.
fn guarded<T>(decode: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(decode)).ok()
}
