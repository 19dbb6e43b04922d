//! WAV and Ogg Vorbis files, decoded as they play.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use hound::{SampleFormat, WavReader};
use lewton::inside_ogg::OggStreamReader;

use super::FrameStream;

type Samples = Box<dyn Iterator<Item = f32> + Send>;

/// Tells the format by the content, since a file's ending may be wrong. A file cut short plays as far as it goes.
pub fn open(bytes: &Arc<[u8]>) -> Result<FrameStream> {
    let input = Cursor::new(bytes.clone());
    let (rate, channels, mut samples) = match bytes.first_chunk() {
        Some(b"RIFF") => wav(input)?,
        Some(b"OggS") => ogg(input)?,
        _ => bail!("it is not a WAV or Ogg Vorbis recording; export it as one, since renaming is not enough"),
    };
    ensure!((1000..=192_000).contains(&rate), "its sample rate is {rate}, not between 1000 and 192000");
    ensure!((1..=8).contains(&channels), "it has {channels} channels, not between 1 and 8");
    let next_frame = move || {
        let left = samples.next()?;
        let right = if channels > 1 { samples.next()? } else { left };
        samples.by_ref().take(channels.saturating_sub(2)).for_each(drop);
        Some([left, right].map(|sample| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 }))
    };
    Ok(FrameStream { rate, frames: Box::new(std::iter::from_fn(next_frame)) })
}

fn wav(input: Cursor<Arc<[u8]>>) -> Result<(u32, usize, Samples)> {
    let reader = guarded(|| WavReader::new(input))?
        .map_err(|error| anyhow!("this WAV file cannot be played ({error}); export it as 16-bit PCM"))?;
    let spec = reader.spec();
    let samples: Samples = match (spec.sample_format, spec.bits_per_sample) {
        (SampleFormat::Float, 32) => Box::new(reader.into_samples().map_while(Result::ok)),
        (SampleFormat::Int, bits @ (8 | 16 | 24 | 32)) => {
            let loudest = 2_f32.powi(i32::from(bits) - 1);
            Box::new(
                reader.into_samples::<i32>().map_while(move |sample| Some(sample.ok()? as f32 / loudest)),
            )
        }
        (_, bits) => bail!("this WAV file has {bits}-bit samples; export it as 16-bit PCM"),
    };
    Ok((spec.sample_rate, spec.channels.into(), samples))
}

fn ogg(input: Cursor<Arc<[u8]>>) -> Result<(u32, usize, Samples)> {
    let mut reader = guarded(|| OggStreamReader::new(input))?.map_err(|error| {
        anyhow!("this Ogg file cannot be played ({error}); export it as Vorbis, not Opus")
    })?;
    let rate = reader.ident_hdr.audio_sample_rate;
    let channels = reader.ident_hdr.audio_channels;
    let packets = std::iter::from_fn(move || guarded(|| reader.read_dec_packet_itl()).ok()?.ok()?);
    Ok((rate, channels.into(), Box::new(packets.flatten().map(|sample| f32::from(sample) / 32768.0))))
}

/// The decoders can panic on a damaged file.
fn guarded<T>(decode: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(decode)).map_err(|_| anyhow!("the recording is damaged"))
}
