"""The avatar's materials and textures, as far as the pages can draw them."""

from motion_atlas.errors import AtlasError
from motion_atlas.readers.gltf.document import Document
from motion_atlas.readers.gltf.publish.output import Json, Output, filled, pick
from motion_atlas.readers.gltf.publish.pictures import WHITE_PIXEL, bare_picture
from motion_atlas.readers.gltf.publish.storage import Storage

_MATERIAL = "alphaMode alphaCutoff doubleSided emissiveFactor emissiveTexture normalTexture occlusionTexture"
_SURFACE = "baseColorFactor baseColorTexture metallicFactor roughnessFactor metallicRoughnessTexture"
_TEXTURE_USE = "texCoord scale strength"
_EXTENSIONS = {
    "EXT_materials_bump": "bumpFactor bumpTexture",
    "KHR_materials_anisotropy": "anisotropyStrength anisotropyRotation anisotropyTexture",
    "KHR_materials_clearcoat": (
        "clearcoatFactor clearcoatTexture clearcoatRoughnessFactor clearcoatRoughnessTexture clearcoatNormalTexture"
    ),
    "KHR_materials_dispersion": "dispersion",
    "KHR_materials_emissive_strength": "emissiveStrength",
    "KHR_materials_ior": "ior",
    "KHR_materials_iridescence": (
        "iridescenceFactor iridescenceTexture iridescenceIor "
        "iridescenceThicknessMinimum iridescenceThicknessMaximum iridescenceThicknessTexture"
    ),
    "KHR_materials_sheen": "sheenColorFactor sheenColorTexture sheenRoughnessFactor sheenRoughnessTexture",
    "KHR_materials_specular": "specularFactor specularTexture specularColorFactor specularColorTexture",
    "KHR_materials_transmission": "transmissionFactor transmissionTexture",
    "KHR_materials_unlit": "",
    "KHR_materials_volume": "thicknessFactor thicknessTexture attenuationDistance attenuationColor",
    "KHR_texture_transform": "offset rotation scale texCoord",
}
_WEBP = "EXT_texture_webp"


class Materials:
    def __init__(self, document: Document, output: Output, storage: Storage) -> None:
        self._document, self._output, self._storage = document, output, storage

    def material(self, index: int) -> int:
        """Copy a material with its textures, and return its index in the copy."""
        return self._output.once("materials", index, lambda: self._material(self._document.get("materials", index)))

    def _material(self, source: Json) -> Json:
        surface = self._properties(source.get("pbrMetallicRoughness", {}), _SURFACE)
        return self._properties(source, _MATERIAL) | filled(pbrMetallicRoughness=surface)

    def _properties(self, source: Json, keys: str) -> Json:
        copy = {
            key: self._texture_use(value) if key.endswith("Texture") else value
            for key, value in pick(source, *keys.split()).items()
        }
        for name, extension in pick(source.get("extensions", {}), *_EXTENSIONS).items():
            copy.setdefault("extensions", {})[name] = self._properties(extension, _EXTENSIONS[name])
            self._output.declare(name)
        return copy

    def _texture_use(self, source: Json) -> Json:
        texture = self._document.get("textures", source["index"])
        index = self._output.once("textures", source["index"], lambda: self._texture(texture))
        return {"index": index} | self._properties(source, _TEXTURE_USE)

    def _texture(self, source: Json) -> Json:
        extensions = source.get("extensions", {})
        choices = (extensions.get(_WEBP, {}), source, extensions.get("EXT_texture_avif", {}))
        index = next((each["source"] for each in choices if "source" in each), None)
        copy: Json = {"source": self._output.once("images", index, lambda: self._image(index))}
        if self._output.json["images"][copy["source"]]["mimeType"] == "image/webp":
            copy = {"extensions": {_WEBP: copy}}
            self._output.declare(_WEBP, required=True)
        if "sampler" in source:
            sampler = pick(
                self._document.get("samplers", source["sampler"]), "magFilter", "minFilter", "wrapS", "wrapT"
            )
            copy["sampler"] = self._output.once("samplers", source["sampler"], lambda: sampler)
        return copy

    def _image(self, index: int | None) -> Json:
        try:
            picture = bare_picture(self._document.image(index))
        except AtlasError:  # a dancer whose texture is missing can still dance
            picture = WHITE_PIXEL
        stored = {"mimeType": picture.media_type, "bufferView": self._storage.blob(picture.content)}
        return stored | filled(extras=filled(copyright=picture.copyright))
